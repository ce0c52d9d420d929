"""Event dates in English text.

The rules of `grammar` match phrases, and `readers` say what each expresses, once `quantities` and `idioms` have ruled
out what only looks like a date. `finder` hands them to the resolver of `indexer.languages.dates`, with the `tense` of
their clauses and the years of `named_days`. `words` and `cues` hold the tables.
"""
