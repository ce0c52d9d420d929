"""The archive and its requests: retrieve, summarize, save."""
