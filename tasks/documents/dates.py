"""The entry for a date that the analyst adds. It reads only that date's articles, and runs no model, to be quick."""

import math
from collections.abc import Sequence

import numpy as np

from indexer.languages.protocol import Fault
from indexer.periods import Period, Precision
from indexer.records import IndexedArticle
from indexer.stores.protocol import Store
from indexer.words import words
from summarizer.arrays import Array, best_first
from summarizer.corpus import Bounds, Focus, SubCorpus
from summarizer.events.identity import event_id
from summarizer.evidence.dated import Evidence
from summarizer.evidence.scale import Scale
from summarizer.languages import language_of
from summarizer.results.story import StoryReading
from summarizer.results.timeline import Entry, Timeline
from summarizer.timeline.entries import ALTERNATIVES, Pick, entry_of
from tasks.documents.document import Document
from tasks.requests import TimelineRequest
from tasks.search.languages import languages_in
from tasks.search.queries import resolve
from tasks.search.retrieval import focus_of, within
from tasks.search.sampling import sample
from tasks.search.stories.question import Question, ask
from tasks.search.stories.shelf import Shelf
from tasks.search.stories.story import by_date

_ARTICLES_READ, _OPENING_SENTENCES = 20, 4
_ADDED_TERM = 0.3  # The weight of a word that the story's articles added, where one of the query's own has 1.
_LEAST_COVERAGE = 0.5  # Of the weight of the query's own words, in an article that belongs to the story.
# What a sentence gains or loses, where 1 is the likeness of the most typical to all that was said of the date.
_ON_TOPIC, _IN_TITLE, _NAMES_THE_DATE, _LEAD = 0.5, 0.4, 0.3, 0.5
_FORECAST, _FAULTY = -0.6, -1.0


def entry_for(date: Period, document: Document, store: Store) -> Entry:
    """It has no sentence where the archive has nothing on the story for that date."""
    bounds, scale = Bounds(date, date), Scale(min(date.precision, Precision.YEAR))
    articles, focus = _articles(document, bounds, store)
    corpus = SubCorpus("", focus, sorted(articles, key=by_date), len(articles), bounds)
    if articles and len((evidence := Evidence(corpus, scale)).slots):
        busiest = int(np.diff(evidence.articles_behind.indptr).argmax())  # A decade has several years.
        if rows := _ranked(evidence, busiest).tolist():
            count = document.request.sentences
            return entry_of(evidence, Pick(busiest, rows[:count], rows[count : count + ALTERNATIVES], True))
    return Entry(date.iso, 0, [], id=event_id(date.iso))


def _articles(document: Document, bounds: Bounds, store: Store) -> tuple[Sequence[IndexedArticle], Focus]:
    request, result = document.request, document.result
    assert isinstance(request, TimelineRequest) and isinstance(result, Timeline)
    query = resolve(request.query, store)
    if not result.story:
        return store.get(sample(store, within(query, bounds), _ARTICLES_READ)), focus_of(query)
    question = ask(store, request.query, query, request.drop_terms, request.drop_articles)
    shelves = (Shelf(store, [language]) for language in languages_in(store))
    found = [indexed for shelf in shelves for indexed in _of_the_story(question, result.story, bounds, shelf)]
    phrases = (*((word,) for word in question.words), *(tuple(words(name)) for name in result.story.names))
    return found, Focus(tuple(filter(None, phrases)), question.words)  # Israel finds Israeli.


def _of_the_story(question: Question, story: StoryReading, bounds: Bounds, shelf: Shelf) -> list[IndexedArticle]:
    """In the shelf's one language."""
    language, stems = shelf.language, shelf.language.stems
    own, added = stems(" ".join(question.words)), stems(" ".join([*story.names, *story.terms]))
    size, frequencies = shelf.size(language), shelf.frequencies({*own, *added}, language)
    shares = dict.fromkeys(added, _ADDED_TERM) | dict.fromkeys(own, 1.0)
    weights = {stem: share * math.log((size + 1) / (frequencies[stem] + 0.5)) for stem, share in shares.items()}
    least = _LEAST_COVERAGE * sum(weights[stem] for stem in own)

    def belongs(indexed: IndexedArticle) -> bool:
        held = set(stems(f"{indexed.article.title} {indexed.article.text}"))
        return language_of(indexed) is language and sum(weights[stem] for stem in held & weights.keys()) >= least

    return list(filter(belongs, shelf.best_whole(weights, within(question.conditions, bounds), _ARTICLES_READ)))


def _ranked(evidence: Evidence, date: int) -> Array:
    """The date's sentences, the best first."""
    sentences, mentions = evidence.sentences, evidence.mentions
    naming = np.unique(mentions.sentence[(mentions.slot == evidence.slots[date]) & ~mentions.is_aside])
    printed = evidence.printed(evidence.is_undated & (sentences.depth < _OPENING_SENTENCES))[[date]].indices
    rows = np.union1d(evidence.mentioning()[[date]].indices, printed)
    titles = sentences.terms_in_titles(sentences.focus) if sentences.focus else np.ones((len(sentences.articles), 1))
    in_title = titles.mean(axis=1)[sentences.article]
    rows = rows[(sentences.on_topic[rows] > 0) | (in_title[rows] > 0)]  # Not from an article that only touches on it.
    if not len(rows):
        return rows
    is_whole = sentences.faults[rows] & (Fault.FURNITURE | Fault.FRAGMENT) == 0
    rows = rows[is_whole] if is_whole.any() else rows
    typical = sentences.vectors[rows] @ sentences.vectors[rows].mean(axis=0)
    is_early = evidence.published[sentences.article[rows]] < evidence.slots[date]
    scores = (
        typical / max(typical.max(), 1e-9)
        + _ON_TOPIC * sentences.on_topic[rows] / max(sentences.on_topic[rows].max(), 1e-9)
        + _IN_TITLE * in_title[rows]
        + _NAMES_THE_DATE * np.isin(rows, naming)
        + _LEAD * (sentences.depth[rows] == 0)
        + _FORECAST * (is_early | sentences.is_forecast[rows])
        + _FAULTY * (sentences.faults[rows] > 0)
    )
    rows = rows[best_first(scores)]
    return rows[np.sort(np.unique(sentences.wording[rows], return_index=True)[1])]
