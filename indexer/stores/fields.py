"""What every store indexes of an article."""

import dataclasses
import heapq
import zlib
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from indexer.caches import remembering
from indexer.folding import fold_every_script
from indexer.languages import for_code, stem
from indexer.languages.index_stems import has_own_stems, index_stem
from indexer.languages.scans import is_scan
from indexer.periods import Period, Precision
from indexer.query.tree import Clock, Label, field_value
from indexer.records import Article, IndexedArticle
from indexer.versions import history
from indexer.words import words, words_in_format_1

CALENDAR_UNITS = (Precision.DAY, Precision.MONTH, Precision.YEAR)
_LONGEST_LABEL = 2000  # A search server refuses an article with a value of more than 32 kB.
_ARTICLE_LABELS = [Label(field.name) for field in dataclasses.fields(Article) if field.name in list(Label)]
_EPOCH = datetime.fromtimestamp(0, UTC)


class SearchText(NamedTuple):
    """Words with a space between them, for a store to index as they are. A word has one position in each kind.

    The stems are English. An article in another language has its `own` as well, if that language has a stemmer.
    """

    title_stems: str
    text_stems: str
    title_words: str
    text_words: str
    title_own: str = ""
    text_own: str = ""

    @property
    def length(self) -> int:
        """In words."""
        return sum(part.count(" ") + 1 for part in (self.title_words, self.text_words) if part)


def search_text(article: Article) -> SearchText:
    title, text = words(article.title), words(article.text)
    if is_scan(article.text):  # Both readings are indexed, since a word may only seem to be broken.
        text += words(for_code(article.language).scans.rejoined(article.text, if_possible=True))
    parts: list[Iterable[str]] = [map(stem, title), map(stem, text), title, text]
    if has_own_stems(article.language):
        own = {word: index_stem(word, article.language) for word in {*title, *text}}
        parts += map(own.__getitem__, title), map(own.__getitem__, text)
    return SearchText(*map(" ".join, parts))


def search_text_in_format_1(article: Article) -> SearchText:
    title, text = words_in_format_1(article.title), words_in_format_1(article.text)
    return SearchText(*map(" ".join, (map(stem, title), map(stem, text), title, text)))


def labels(indexed: IndexedArticle) -> dict[Label, list[str]]:
    article = indexed.article
    forms = {(name, kind, article.text[start:end]) for start, end, name, kind in indexed.names}
    values = {
        **{label: {getattr(article, label)} for label in _ARTICLE_LABELS},
        Label.COLLECTION: set(article.collections),
        Label.NAME: {name for name, _, _ in forms},
        Label.NAME_FORM: {"\t".join(form) for form in forms if form[1] or form[0] != form[2]},
        Label.FIELD: {field_value(name, value) for name, value in article.fields.items() if value},
        Label.FIELD_NAME: {name for name, value in article.fields.items() if value},
        Label.INGEST: {edition.arrival.ingest for edition in history(indexed) if edition.arrival},
    }
    return {label: _as_stored(found) if any(found) else [] for label, found in values.items()}


def _as_stored(values: Iterable[str]) -> list[str]:
    return sorted({value[:_LONGEST_LABEL] for value in values if value})


def label_key(value: str) -> str:
    """What a filter compares: the value without its case, accents and extra spaces. Ledgers hold these keys too."""
    return " ".join(fold_every_script(value[:_LONGEST_LABEL]).split())[:_LONGEST_LABEL]


def periods(indexed: IndexedArticle) -> dict[Clock, list[Period]]:
    """An article that names no day is taken to report the day of its publication."""
    published = [indexed.article.published] if indexed.article.published else []
    events = {mention.period for mention in indexed.dates}
    if all(period.precision is not Precision.DAY for period in events):
        events.update(published)
    return {Clock.PUBLISHED: published, Clock.EVENT: sorted(events)}


def calendar_field(clock: Clock, precision: Precision) -> str:
    return f"{clock}_{precision.name.lower()}"


CALENDAR_FIELDS = {calendar_field(clock, unit): (clock, unit) for clock in Clock for unit in CALENDAR_UNITS}


def calendar(dates: Mapping[Clock, Sequence[Period]]) -> dict[str, tuple[int, ...]]:
    """For each calendar field, the first day of every day, month or year that holds one of the dates."""
    return {field: _first_days(tuple(dates[clock]), unit) for field, (clock, unit) in CALENDAR_FIELDS.items()}


@remembering  # Most short items have one date, which many share.
def _first_days(dates: tuple[Period, ...], unit: Precision) -> tuple[int, ...]:
    return tuple(sorted({Period.around(date.first, unit).first for date in dates if date.precision <= unit}))


def commonest(counts: Iterable[tuple[str, int]], limit: int) -> dict[str, int]:
    """The highest counts, with ties in the order of their values."""
    return dict(heapq.nsmallest(limit, counts, key=lambda item: (-item[1], item[0])))


lot = zlib.crc32  # Of an article's id in UTF-8.


def last_lot(share: float) -> int:
    return int(share * (1 << 32))


def microseconds(moment: datetime) -> int:
    return (moment.astimezone(UTC) - _EPOCH) // timedelta(microseconds=1)
