"""English."""

import functools

from indexer.languages.english import stemming
from indexer.languages.protocol import Cues, Names, Scans
from indexer.languages.scans import is_scan
from indexer.periods import Period
from indexer.records import DateMention, Span


class English:
    code = "en"
    name = "English"
    lacks = ()
    stop_stems = stemming.STOP_STEMS
    false_initials = frozenset(("am", "pm", "id", "im", "ie", "eg"))
    stem = staticmethod(stemming.stem)
    stems = staticmethod(stemming.stems)

    @functools.cached_property
    def names(self) -> Names:
        from indexer.languages.english.names.finder import EnglishNames

        return EnglishNames()

    @functools.cached_property
    def cues(self) -> Cues:
        from indexer.languages.english.cues.wording import EnglishCues

        return EnglishCues()

    @functools.cached_property
    def scans(self) -> Scans:
        from indexer.languages.english.scans import EnglishScans

        return EnglishScans()

    def split_sentences(self, text: str) -> tuple[Span, ...]:
        if is_scan(text):
            from indexer.languages.english.scans.reading import split_sentences
        else:
            from indexer.languages.english.sentences.splitter import split_sentences

        return split_sentences(text)

    def find_dates(self, text: str, published: Period | None) -> list[DateMention]:
        if is_scan(text):
            from indexer.languages.english.scans.reading import find_dates
        else:
            from indexer.languages.english.dates.finder import find_dates

        return find_dates(text, published)


LANGUAGE = English()
