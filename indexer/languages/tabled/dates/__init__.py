"""Event dates in a language that gives its words in `dates.toml`, whose keys `table` explains.

The `lexicon` spells the table out. One `grammar` serves every such language, and `readers` say what its rules express,
once `quantities` and `idioms` have ruled out what only looks like a date. `finder` hands the phrases to the resolver of
`indexer.languages.dates`, with the `tense` of their clauses and the `events` that they name.
"""
