"""The embedded store: two SQLite files in a folder."""
