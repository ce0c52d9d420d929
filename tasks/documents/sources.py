"""Between a document's quotes and the archive: finding a sentence, and telling what has become of one."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from difflib import SequenceMatcher

from indexer.errors import FieldError, InputError, NotFoundError
from indexer.languages.protocol import DateRole
from indexer.periods import Period
from indexer.records import DateMention, IndexedArticle, Span
from indexer.stores.protocol import Store
from summarizer.events.headlines import headline
from summarizer.events.identity import event_id
from summarizer.evidence.roles import role_of
from summarizer.exports.safety import one_line
from summarizer.languages import language_of
from summarizer.results.timeline import Entry, Quote
from tasks.documents.document import Item

_RECENT_DAYS = 31
_SAME_SENTENCE = 0.5  # The share of its words that a corrected sentence keeps, at the least.

Articles = dict[str, IndexedArticle]


def dated_quote(indexed: IndexedArticle, sentence: Span, date: Period) -> Quote:
    """A sentence with its words for that date, if it has any."""
    inside = (mention for mention in indexed.dates if sentence.start <= mention.start < sentence.end)
    return Quote.of(indexed.article, sentence, next((mention for mention in inside if mention.period in date), None))


def find_quote(store: Store, article_id: str, words: str, date: Period) -> Quote:
    return dated_quote(*_sentence(store, article_id, words), date)


def date_of(indexed: IndexedArticle, sentence: Span) -> Period | None:
    """The finest date of the sentence's event, or else its article's. "In 2006", written in 2006, names none."""
    published, cues = indexed.article.published, language_of(indexed).cues

    def may_date(mention: DateMention) -> bool:
        """As "Monday's vote" may, but not "the worst since 1953" or "the 1919 treaty"."""
        role = role_of(mention, indexed.article.text, sentence, cues)
        is_background = published and published.first - mention.period.last > _RECENT_DAYS
        return role <= (DateRole.EVENT if is_background else DateRole.LIMIT)

    named = (mention for mention in indexed.dates if sentence.start <= mention.start < sentence.end)
    telling = (mention.period for mention in filter(may_date, named) if not (published and published in mention.period))
    return min(telling, key=lambda period: period.precision, default=published)


def entry_quoting(store: Store, article_id: str, words: str, wanted: Period | None) -> Entry:
    """It has the date that is `wanted` only where the source bears that out."""
    indexed, sentence = _sentence(store, article_id, words)
    is_borne_out = wanted and (
        wanted == indexed.article.published or dated_quote(indexed, sentence, wanted).date_phrase
    )
    if not (date := wanted if is_borne_out else date_of(indexed, sentence) or wanted):
        raise FieldError("Neither the sentence nor its article has a date: give one", "add")
    quote = dated_quote(indexed, sentence, date)
    entry_id = event_id((wanted or date).iso, f"{sentence.start},{article_id}")
    return Entry(date.iso, 1, [quote], article_ids=[article_id], id=entry_id, headline=headline(quote))


def verified(entry: Entry, store: Store) -> Entry:
    """A suggestion that comes back from outside. What it gives as a source's words must be so."""
    Period.parse(entry.date)
    articles = articles_of(store, (*entry.sentences, *entry.alternatives))
    if not (entry.id and entry.sentences and all(_stands(quote, articles) for quote in entry.sentences)):
        raise InputError("That suggestion does not match the archive, which may have changed: ask for them again")
    alternatives = [quote for quote in entry.alternatives if _stands(quote, articles)]
    return replace(entry, alternatives=alternatives, pinned=False, wording="", note="", link="", edited=[])


def articles_of(store: Store, quotes: Iterable[Quote]) -> Articles:
    return {indexed.article.id: indexed for indexed in store.get(sorted({quote.article_id for quote in quotes}))}


def flagged(entry: Entry, articles: Articles, since: datetime) -> Entry | None:
    """The entry with its changed sources marked, if it has any. Its alternatives are those sentences as they now read.

    An article that was corrected `since` counts even where the quoted sentence stands.
    """
    marked, corrections = list(entry.sentences), []
    for slot, quote in enumerate(entry.sentences):
        indexed, now = articles.get(quote.article_id), _as_it_is_now(quote, articles)
        versions = indexed.earlier_versions if indexed else ()
        if now != quote or any(version.replaced and version.replaced.time >= since for version in versions):
            marked[slot] = replace(quote, source_change="corrected" if indexed else "removed")
            corrections.append(now)
    if not corrections:
        return None
    return replace(entry, sentences=marked, alternatives=[quote for quote in corrections if not quote.source_change])


def rechecked(item: Item, store: Store) -> Item:
    """A sentence that the archive no longer has is kept, and its citation says so."""
    entry = item.entry
    articles = articles_of(store, (*entry.sentences, *entry.alternatives))
    quotes = [_as_it_is_now(quote, articles) for quote in entry.sentences]
    is_new_lead = quotes[:1] != entry.sentences[:1] and not quotes[0].source_change
    line = headline(quotes[0]) if is_new_lead else entry.headline
    alternatives = [quote for quote in entry.alternatives if _stands(quote, articles)]
    return replace(item, entry=replace(entry, sentences=quotes, alternatives=alternatives, headline=line))


def _sentence(store: Store, article_id: str, words: str) -> tuple[IndexedArticle, Span]:
    if not (stored := store.get([article_id])):
        raise NotFoundError(f"The archive has no article {article_id!r}")
    indexed, wanted = stored[0], one_line(words)
    texts = {one_line(indexed.article.text[slice(*span)]): span for span in reversed(indexed.sentences)}
    found = [texts[wanted]] if wanted in texts else [span for text, span in texts.items() if wanted in text]
    if len(found) != 1 or not wanted:
        problem = "is in several sentences: give more of it" if found else "is in no sentence"
        raise FieldError(f"In the article {article_id!r}, {wanted[:60]!r} {problem}", "quote")
    return indexed, found[0]


def _stands(quote: Quote, articles: Articles) -> bool:
    if not (indexed := articles.get(quote.article_id)):
        return False
    now = Quote.of(indexed.article, Span(quote.start, quote.end), None)
    return now == replace(quote, date_phrase=None, source_change=None)


def _as_it_is_now(quote: Quote, articles: Articles) -> Quote:
    if not (indexed := articles.get(quote.article_id)):
        return replace(quote, source_change="removed")
    text, words = indexed.article.text, quote.text.split()

    def likeness(span: Span) -> tuple[float, int]:
        shared = SequenceMatcher(None, words, text[slice(*span)].split(), autojunk=False).ratio()
        return shared, -abs(span.start - quote.start)

    same = Span(quote.start, quote.end)
    spans = [same] if text[slice(*same)] == quote.text else indexed.sentences
    if not spans or likeness(span := max(spans, key=likeness))[0] < _SAME_SENTENCE:
        return replace(quote, source_change="corrected")
    now = Quote.of(indexed.article, span, None)
    return replace(now, date_phrase=quote.date_phrase if quote.date_phrase and quote.date_phrase in now.text else None)
