"""The part of an English sentence or title that can stand as a headline."""
