"""Event dates in any language, in two steps.

Recognise: a `scanner` matches rules, written in a `notation`, and reads each match as one of the `expressions`.

Resolve: the `resolver` puts each expression on the calendar, by the tense of its clause in news and by the date that
the `narrative` has reached elsewhere. It asks the language only what `context` lists.
"""
