"""An article with only some of its sentences. The text stays whole."""

import bisect
from dataclasses import replace
from typing import TypeVar

from indexer.records import DateMention, IndexedArticle, NameMention, Span

Mention = TypeVar("Mention", DateMention, NameMention)


def narrowed(indexed: IndexedArticle, kept: tuple[Span, ...]) -> IndexedArticle:
    """With these sentences, which are in order, and their dates and names."""
    starts = [span.start for span in kept]

    def within(mentions: tuple[Mention, ...]) -> tuple[Mention, ...]:
        """A name that only the title holds has no place in the text, and stays."""
        return tuple(
            mention
            for mention in mentions
            if mention.start == mention.end
            or ((row := bisect.bisect(starts, mention.start)) and mention.start < kept[row - 1].end)
        )

    return replace(indexed, sentences=kept, dates=within(indexed.dates), names=within(indexed.names))
