"""HeterTLS for a story that plain words found.

Salience picks a shortlist from all the reports. The encoder reads those in context, and their vectors start the nodes
of a date-word-sentence graph. Its network scores each report, its clusters are the events, and the best are extracted.
"""
