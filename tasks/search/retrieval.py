"""From a query to the sub-corpus of its exact matches."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Sequence

from indexer.query.finder import Finder, Words
from indexer.query.tree import And, Clock, Dated, Label, Labelled, Near, Or, Pattern, Phrase, Query, wanted
from indexer.records import IndexedArticle
from indexer.stores.protocol import Store
from indexer.words import fold
from summarizer.corpus import Bounds, Focus, SubCorpus
from summarizer.evidence.scans.clippings import near_focus
from summarizer.languages import commonest, language_of
from tasks.search.dead_ends import with_a_way_on
from tasks.search.queries import Reader
from tasks.search.sampling import sample

_LENGTH_SAMPLE = 200
_MOST_FORMS = 4


def sub_corpus(store: Store, text: str, bounds: Bounds, most_sentences: int, among: Query | None = None) -> SubCorpus:
    """The matching articles with a date in bounds, thinned evenly until they hold about `most_sentences`."""
    reader = Reader(store)
    query, hints = reader.read(text), reader.hints(text)
    matching = within(And((query, among)) if among else query, bounds)
    matched = store.count(matching)
    if not matched and not store.count(query):
        explained = with_a_way_on(text, hints, reader)
        hints = explained if any(hint.queries for hint in explained) else hints  # A summary says that it is empty.
    articles = _thinned(store, matching, matched, most_sentences)
    focus = focus_of(query, articles)
    return SubCorpus(text, focus, near_focus(articles, focus), matched, bounds, [hint.note for hint in hints])


def within(query: Query, bounds: Bounds) -> Query:
    limits = {"first": bounds.start.first} if bounds.start else {}
    limits |= {"last": bounds.end.last} if bounds.end else {}
    return And((query, Or(tuple(Dated(clock, **limits) for clock in Clock)))) if limits else query


def focus_of(query: Query, articles: Sequence[IndexedArticle] = ()) -> Focus:
    """A wildcard or a fuzzy word stands for what it most often matches in the articles."""
    apart = (itertools.chain(*leaf.sides) if isinstance(leaf, Near) else (leaf,) for leaf in wanted(query))
    leaves = list(dict.fromkeys(itertools.chain(*apart)))
    phrases = [leaf for leaf in leaves if isinstance(leaf, Phrase)]
    phrases += _commonest_matches([leaf for leaf in leaves if isinstance(leaf, Pattern)], articles)
    subjects = subjects_of(query)
    return Focus(
        phrases=tuple(phrase.words for phrase in phrases if not phrase.is_prefix),
        prefixes=tuple(phrase.words[-1] for phrase in phrases if phrase.is_prefix),
        names=_names(leaves),
        subjects=subjects if phrases or len(subjects) > 1 else (),
    )


def _commonest_matches(patterns: list[Pattern], articles: Sequence[IndexedArticle]) -> list[Phrase]:
    finder = Finder(patterns)
    counts = defaultdict[int, Counter[tuple[str, ...]]](Counter)
    for indexed in articles[:: 1 + len(articles) // _LENGTH_SAMPLE] if patterns else ():
        text = Words(f"{indexed.article.title}\n{indexed.article.text}", [indexed.article.language])
        for number, found in finder.find(text).items():
            counts[number].update(tuple(text.written[run.start : run.stop]) for (run,) in found)
    usual = (words for found in counts.values() for words, _ in found.most_common(_MOST_FORMS))
    language = commonest(map(language_of, articles))
    return list({tuple(map(language.stem, words)): Phrase(words) for words in usual}.values())


def subjects_of(query: Query) -> tuple[tuple[str, ...], ...]:
    """The `name:` filters that every match meets. Each is a choice of names."""
    if isinstance(query, And):
        return tuple(subject for part in query.parts for subject in subjects_of(part))
    leaves = list(wanted(query))
    return (_names(leaves),) if 0 < len(_names(leaves)) == len(leaves) else ()


def _names(leaves: Sequence[Query]) -> tuple[str, ...]:
    return tuple(fold(leaf.value) for leaf in leaves if isinstance(leaf, Labelled) and leaf.label is Label.NAME)


def _thinned(store: Store, query: Query, matched: int, most_sentences: int) -> list[IndexedArticle]:
    """A sample gives the articles' mean length, and so how many of them there is room for."""
    ids = sample(store, query, _LENGTH_SAMPLE, matched)
    fetched = {indexed.article.id: indexed for indexed in store.get(ids)}
    sentences = sum(len(indexed.sentences) for indexed in fetched.values())
    if matched > _LENGTH_SAMPLE or sentences > most_sentences:
        ids = sample(store, query, max(1, most_sentences * len(fetched) // max(1, sentences)), matched)
        fetched |= {indexed.article.id: indexed for indexed in store.get([id_ for id_ in ids if id_ not in fetched])}
    return [fetched[id_] for id_ in ids if id_ in fetched]  # One may have been removed since it was listed.
