"""What every store indexes and keeps of an article."""

import heapq
import json
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import msgspec

from indexer.languages import stem
from indexer.periods import Period, Precision
from indexer.query.tree import Clock, Label
from indexer.records import Article, DateMention, IndexedArticle, NameMention, Span
from indexer.words import fold, words

CALENDAR_UNITS = (Precision.DAY, Precision.MONTH, Precision.YEAR)
_LONGEST_LABEL = 2000  # A search server refuses an article with a value of more than 32 kB.


class SearchText(NamedTuple):
    """Words with a space between them, for a store to index as they are."""

    title_stems: str
    text_stems: str
    title_words: str
    text_words: str


def search_text(article: Article) -> SearchText:
    title, text = words(article.title), words(article.text)
    return SearchText(*map(" ".join, (map(stem, title), map(stem, text), title, text)))


def labels(indexed: IndexedArticle) -> dict[Label, list[str]]:
    article = indexed.article
    forms = {(name, kind, article.text[start:end]) for start, end, name, kind in indexed.names}
    values = {
        Label.SOURCE: {article.source},
        Label.SECTION: {article.section},
        Label.COLLECTION: set(article.collections),
        Label.NAME: {name for name, _, _ in forms},
        Label.NAME_FORM: {"\t".join(form) for form in forms if form[1] or form[0] != form[2]},
    }
    return {label: sorted({value[:_LONGEST_LABEL] for value in found if value}) for label, found in values.items()}


def label_key(value: str) -> str:
    """What a filter compares."""
    return " ".join(fold(value[:_LONGEST_LABEL]).split())[:_LONGEST_LABEL]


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


def calendar(dates: Mapping[Clock, Sequence[Period]]) -> dict[str, list[int]]:
    """For each calendar field, the first day of every day, month or year that holds one of the dates."""
    return {
        field: sorted({Period.around(date.first, unit).first for date in dates[clock] if date.precision <= unit})
        for field, (clock, unit) in CALENDAR_FIELDS.items()
    }


def commonest(counts: Iterable[tuple[str, int]], limit: int) -> dict[str, int]:
    """The order of every tally."""
    return dict(heapq.nsmallest(limit, counts, key=lambda item: (-item[1], item[0])))


def pack(indexed: IndexedArticle) -> str:
    """The article as JSON, without its id and collections, which a store keeps where it can change them."""
    article = indexed.article
    return json.dumps(
        {
            "title": article.title,
            "text": article.text,
            "published": article.published and article.published.iso,
            "source": article.source,
            "section": article.section,
            "url": article.url,
            "sentences": indexed.sentences,
            "dates": [(start, end, period.iso) for start, end, period in indexed.dates],
            "names": indexed.names,
        },
        ensure_ascii=False,
        separators=(",", ":"),
    )


class _Packed(msgspec.Struct, gc=False):
    title: str
    text: str
    published: str | None
    source: str
    section: str
    url: str
    sentences: tuple[Span, ...]
    dates: list[tuple[int, int, str]]
    names: tuple[NameMention, ...]


_decode = msgspec.json.Decoder(_Packed).decode


def unpack(packed: str | bytes, article_id: str, collections: tuple[str, ...]) -> IndexedArticle:
    kept = _decode(packed)
    published = Period.parse(kept.published) if kept.published else None
    article = Article(kept.text, article_id, kept.title, published, kept.source, kept.section, kept.url, collections)
    dates = tuple([DateMention(start, end, Period.parse(iso)) for start, end, iso in kept.dates])
    return IndexedArticle(article, kept.sentences, dates, kept.names)
