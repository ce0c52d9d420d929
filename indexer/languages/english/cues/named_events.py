"""What a summarizer needs to know of an event that is named by its day."""

from indexer.languages.english.dates.named_days.naming import naming
from indexer.languages.english.stemming import stems
from indexer.languages.protocol import NamedEvent


def event_named(before: str, phrase: str, after: str) -> NamedEvent | None:
    """None for "last year's May 4 riot" too, whose year is known."""
    named = naming(before, after)
    if not named or before.endswith(("year's ", "year’s ")) or " year" in after[:40] or phrase.startswith("last"):
        return None
    return named.event(stems)
