"""The query language. One parser makes one tree, and each store translates that tree."""
