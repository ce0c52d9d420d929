"""The name extractors that `--names` chooses between. What they know of a language is in `indexer.languages`."""
