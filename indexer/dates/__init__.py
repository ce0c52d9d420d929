"""Event dates in English text: `grammar` recognises the phrases, and `resolver` puts each on the calendar."""

from indexer.dates.resolver import find_dates

__all__ = ["find_dates"]
