"""An ingest in parts, which any of an archive's workers can take.

The ingest's own job is the *reader*: it screens the records, and queues each stretch of new articles as a *part*.
A part is a small job that analyses and stores them. Both keep all their state in the ledger.
"""
