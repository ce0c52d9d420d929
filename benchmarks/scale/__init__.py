"""Ingest, search and timelines as an archive grows to a million items."""
