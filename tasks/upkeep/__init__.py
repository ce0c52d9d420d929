"""Filling an archive and keeping it in order."""
