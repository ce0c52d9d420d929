"""Saved work, and the analyst's edits."""
