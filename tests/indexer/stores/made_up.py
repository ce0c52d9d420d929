"""Articles and queries for the stores' tests, and the plainest possible account of what a query matches."""

import random
from dataclasses import replace

from indexer.ingest import Ingest, Terms
from indexer.journal import new_ingest_id
from indexer.languages import stem
from indexer.periods import Period, Precision
from indexer.query.parser import quote
from indexer.query.tree import And, Clock, Dated, Everything, HasId, Label, Labelled, Not, Or, Phrase
from indexer.records import Article, DateMention, IndexedArticle, NameMention, Reading, Span
from indexer.words import fold, words

_VOCABULARY = (
    "oil spill spills spilled election elections elected electric the of Łódź lodz Zürich Straße 9/11 COVID-19 O'Brien"
    " near or and not 東京 京都 Москва ελλάδα 2010 a harbour harbours mayor's"
)
WORDS = _VOCABULARY.split()
VALUES = ("Harbour Post", "harbour  post", "Le Café", 'The "Wire"', "a*b", "R&D (north)", "東京", "back\\slash", "~.+")
NAMES = ("Ada Lovelace", "Ada", "Émile Zola", "Emile Zola", "U.N.", "UN", "Zambia", "Édith Piaf", "𝒜 Group", "ﬀ Group")
DATES = "2010-04-20 2010-04-21 2010-04-30 2010-05-01 2010-04 2010 2009-12-31 2011-01 201X 189X 19XX -0043 -0043-03-15"


def article(article_id, text="Some text.", *, published=None, dates=(), names=(), **details):
    made = Article(text, article_id, published=published and Period.parse(published), **details)
    return IndexedArticle(
        made,
        (Span(0, len(text)),),
        tuple(DateMention(0, 1, Period.parse(iso)) for iso in dates),
        tuple(NameMention(0, 1, name) for name in names),
    )


def articles(count, seed=0):
    chance, dates = random.Random(seed), DATES.split()
    return [
        article(
            f"{chance.choice(['a', 'B', 'é', '𝒜', 'ﬀ', '_', 'a/b '])}{number}",
            " ".join(chance.choices(WORDS, k=chance.randint(1, 25))),
            title=" ".join(chance.choices(WORDS, k=chance.randint(0, 3))),
            published=chance.choice([None, *dates[:8]]),
            dates=chance.sample(dates, chance.randint(0, 3)),
            names=chance.choices(NAMES, k=chance.randint(0, 4)),
            source=chance.choice(["", *VALUES]),
            section=chance.choice(["", *VALUES[:3]]),
            collections=tuple(sorted(chance.sample(VALUES, chance.randint(0, 2)))),
        )
        for number in range(count)
    ]


def reread(made, **better):
    """What an improved reader gives for the same record."""
    return replace(made, **better, former_readings=(*made.former_readings, Reading(made.id, made.digest)))


def ingest(store, *records, ingest_id="", **terms):
    return Ingest(store, Terms(ingest_id or new_ingest_id(), "rules", **terms)).run(records)


def stored(store):
    return store.get(store.ids(Everything()))


def join(store, ids, collection):
    def joined(stored):
        collections = tuple(sorted({*stored.article.collections, collection}))
        return replace(stored, article=replace(stored.article, collections=collections))

    store.update(dict.fromkeys(ids, joined))


def query_text(chance, depth=3):
    if depth and chance.random() < 0.6:
        parts = [query_text(chance, depth - 1) for _ in range(chance.randint(1, 3))]
        return f"{chance.choice(['', '', '-'])}({chance.choice([' ', ' OR ']).join(parts)})"
    word, other = chance.choices(WORDS, k=2)
    first, last = (period.iso for period in sorted(map(Period.parse, chance.choices(DATES.split(), k=2))))
    leaves = [
        *(word, f'"{word} {other}"', f"{word[:3]}*", f'"{word} {other[:2]}*"', f"title:{word}", f"title:{word[:2]}*"),
        f"{chance.choice(['source', 'section', 'collection'])}:{quote(chance.choice(VALUES).upper())}",
        f"name:{quote(chance.choice(NAMES))}",
        f"{chance.choice(list(Clock))}:{chance.choice([first, f'{first}..{last}', f'..{last}', f'{first}..'])}",
        chance.choice(["*", f"id:a{chance.randrange(50)}"]),
    ]
    return chance.choice(leaves)


def matching(query, indexed_articles):
    """In the order of `Store.ids`."""
    found = [indexed for indexed in indexed_articles if _matches(query, indexed)]
    return sorted(found, key=lambda indexed: _order(indexed.article))


def values(indexed, label):
    made = indexed.article
    return {
        Label.SOURCE: {made.source} - {""},
        Label.SECTION: {made.section} - {""},
        Label.COLLECTION: set(made.collections),
        Label.NAME: {mention.name for mention in indexed.names},
    }[label]


def periods(indexed, clock):
    published = {indexed.article.published} - {None}
    events = {mention.period for mention in indexed.dates}
    if clock is Clock.PUBLISHED:
        return published
    return events if any(period.precision is Precision.DAY for period in events) else events | published


def _order(made):
    return (made.published.first if made.published else float("-inf"), made.id)


def _matches(query, indexed):
    match query:
        case Everything():
            return True
        case Phrase(title_only=title_only):
            texts = [indexed.article.title] + ([] if title_only else [indexed.article.text])
            return any(_holds(words(text), query) for text in texts)
        case Labelled(label, value):
            return any(fold(own).split() == fold(value).split() for own in values(indexed, label))
        case HasId(article_id):
            return indexed.article.id == article_id
        case Dated(clock, first, last):
            return any(first <= period.first and period.last <= last for period in periods(indexed, clock))
        case And(parts):
            return all(_matches(part, indexed) for part in parts)
        case Or(parts):
            return any(_matches(part, indexed) for part in parts)
        case Not(part):
            return not _matches(part, indexed)


def _holds(text, phrase):
    if phrase.is_prefix:
        return f" {' '.join(phrase.words)}" in f" {' '.join(text)}"
    return f" {' '.join(map(stem, phrase.words))} " in f" {' '.join(map(stem, text))} "
