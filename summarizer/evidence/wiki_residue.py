"""What is left of a wiki's templates and image options once their brackets are stripped: "publish", "thumb"."""

import re

from indexer.records import Span

_PUBLISHED = r"[Aa]rchive(?:d|-\w+)|Haveyoursay|HYS|Publish(?= Archive)"
_NAME = rf"(?:{_PUBLISHED}|publish|archive|original(?: reporting)?|clear|thumb|right|left|center|\d+px)"
_OPENING = re.compile(rf"(?:{_NAME} )++(?=[A-Z\"“])")
# After a full stop and with none of its own, a capital changes nothing: "... in May. Original reporting".
_CLOSING = re.compile(rf"(?:(?<=[.!?])|(?<=[.!?][\"”’)]))(?:\s{_NAME})++\Z", re.IGNORECASE)
_REACH = 80  # Characters.


def without_residue(text: str, spans: list[Span]) -> list[Span]:
    """It stands before a text's first words or after its last. A text of nothing else is left as it is."""
    start = opening.end() if (opening := _OPENING.match(text, 0, _REACH)) else 0
    closing = _CLOSING.search(text, max(len(text) - _REACH, 0)) if text[-1:].isalnum() else None
    if not (opening or closing):
        return spans
    end = closing.start() if closing else len(text)
    cut = (Span(max(span.start, start), min(span.end, end)) for span in spans)
    return [span for span in cut if span.start < span.end] or spans
