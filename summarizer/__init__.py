"""A sub-corpus in, a timeline or a comparison out."""
