"""A text with no full stops, such as a transcript or a table, is one sentence, which nothing could quote or weigh."""

import bisect
from collections.abc import Iterator, Sequence

from indexer.records import DateMention, NameMention, Span

LONGEST_SENTENCE = 1000  # Characters. In edited news, about one sentence in 5,000 is longer.
SHORTEST_PIECE = 400
_BREAKS = ("\n", "; ", ", ", " ")  # The best first.

Mentions = Sequence[DateMention | NameMention]


def with_run_ons_cut(text: str, sentences: tuple[Span, ...], *mentions: Mentions) -> tuple[Span, ...]:
    """No cut falls within one of the `mentions`."""
    if len(text) <= LONGEST_SENTENCE or all(end - start <= LONGEST_SENTENCE for start, end in sentences):
        return sentences
    uncut = sorted(Span(mention.start, mention.end) for kind in mentions for mention in kind)
    return tuple(piece for sentence in sentences for piece in _pieces(text, sentence, uncut))


def cut_short(title: str) -> str:
    """For a result, which may cite it many times. A whole article can stand in a file's column of titles."""
    return title if len(title) <= LONGEST_SENTENCE else title[: LONGEST_SENTENCE - 1] + "…"


def _pieces(text: str, sentence: Span, uncut: list[Span]) -> Iterator[Span]:
    start, end = sentence
    while end - start > LONGEST_SENTENCE:
        cut = _cut(text, start + SHORTEST_PIECE, min(start + LONGEST_SENTENCE, end - SHORTEST_PIECE - 1), uncut)
        if kept := len(text[start:cut].rstrip()):
            yield Span(start, start + kept)
        start = next((place for place in range(cut, end) if not text[place].isspace()), end)
    if start < end:
        yield Span(start, end)


def _cut(text: str, earliest: int, latest: int, uncut: list[Span]) -> int:
    breaks = (text.rfind(sign, earliest, latest) for sign in _BREAKS)
    cut = next((place + 1 for place in breaks if place >= 0), latest)
    while (row := bisect.bisect_left(uncut, (cut,))) and uncut[row - 1].end > cut and uncut[row - 1].start >= earliest:
        cut = uncut[row - 1].start
    return cut
