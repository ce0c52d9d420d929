"""From two queries to a comparison."""

from dataclasses import replace

from indexer.errors import InputError
from indexer.stores.protocol import Store
from summarizer.comparison.methods import METHODS
from summarizer.comparison.pipeline import summarize
from summarizer.comparison.sides import Pair
from summarizer.corpus import Bounds, Progress, SubCorpus
from summarizer.devices import choose_device
from summarizer.languages import commonest, language_of
from summarizer.results.comparison import Comparison
from tasks.requests import ComparisonRequest
from tasks.search.retrieval import sub_corpus
from tasks.search.stories.question import has_words
from tasks.search.stories.story import find_story
from tasks.summaries.census import Census

MOST_SENTENCES = 150_000  # A side.


def compare(request: ComparisonRequest, store: Store, progress: Progress) -> Comparison:
    if request.device == "cuda":
        choose_device(request.device)  # A missing GPU should fail before the work, not after it.
    progress("Finding articles", None)
    census = Census(store, request)
    pair = _pair(census)
    comparison = summarize(pair, request.sentences, METHODS[request.method], request.device, progress, census.search)
    sides = [replace(side, coverage=found) for side, found in zip(comparison.sides, census.coverage(), strict=True)]
    on_names = dict.fromkeys(note for corpus in pair.corpora for note in corpus.advice)
    return replace(comparison, sides=sides, notes=[*on_names, *comparison.notes], start=request.start, end=request.end)


def _pair(census: Census) -> Pair:
    request = census.request
    a, b = (_side(census.store, query, census.limits, request.match) for query in (request.query_a, request.query_b))
    if a.matched == b.matched == census.overlap and _terms(a) == _terms(b):
        raise InputError(f"The two sides are identical: {a.query} and {b.query} match the same articles. Change one")
    shared = census.on_both_sides({indexed.article.id for indexed in (*a.articles, *b.articles)})
    return Pair((a, b), census.overlap, shared)


def _side(store: Store, query: str, limits: Bounds, match: str) -> SubCorpus:
    if match == "story" and has_words(query):
        corpus = find_story(store, query, limits).corpus(MOST_SENTENCES)
    else:
        corpus = sub_corpus(store, query, limits, MOST_SENTENCES)
    if not corpus.matched:
        where, wider = (" in that range of dates", "query or range") if limits != Bounds() else ("", "query")
        instead = " ".join(corpus.advice) or f"Try a wider {wider}"
        raise InputError(f"No article matches {query}{where}, so that side is empty. {instead}")
    return corpus


def _terms(corpus: SubCorpus) -> list[set[object]]:
    focus, language = corpus.focus, commonest(map(language_of, corpus.articles))
    return [{tuple(map(language.stem, phrase)) for phrase in focus.phrases}, set(focus.prefixes), set(focus.names)]
