"""Sentences in any language. English has a splitter of its own, which shares `lines` and `spans`."""
