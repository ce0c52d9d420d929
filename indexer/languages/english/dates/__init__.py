"""Event dates in English text, in two steps.

Recognise: the rules of `grammar` match phrases, and `readers` turn each into one of the `expressions`, once
`quantities` and `idioms` have ruled out what only looks like a date.

Resolve: `resolver` puts each expression on the calendar, by the `tense` of its clause in news and by the date that
the `narrative` has reached elsewhere.

`words` and `cues` hold the tables.
"""
