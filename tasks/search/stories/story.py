"""A query's story in one archive."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from indexer.errors import InputError, ModelError
from indexer.languages import Language
from indexer.query.tree import Among, And, Query
from indexer.records import IndexedArticle
from indexer.stores.protocol import Store
from summarizer.arrays import Array
from summarizer.corpus import ALL_DATES, Bounds, Focus, SubCorpus
from summarizer.encoder import Encoder, load_encoder, model_for
from summarizer.encoder.files import Model, models_at_hand
from summarizer.results.story import StoryReading
from summarizer.story.corpus import StoryCorpus
from summarizer.story.profile import Profile
from tasks.search.languages import languages_in
from tasks.search.queries import resolve_with_advice
from tasks.search.recent import Recent
from tasks.search.retrieval import subjects_of, within
from tasks.search.stories.abridging import abridged
from tasks.search.stories.feedback import find_seeds, learn_profile, reread, words_sought
from tasks.search.stories.members import MEMBER, MOST_READ, find_members
from tasks.search.stories.question import Question, ask
from tasks.search.stories.reading import read_back
from tasks.search.stories.shelf import Shelf
from tasks.search.stories.telling import languages_telling
from tasks.search.stories.verdict import is_sure, judge_fit

_RELATED_READ = 300


@dataclass(frozen=True, eq=False)
class Story:
    """`articles` are the most relevant first. The first `size` are the story's own, and the others are related.

    It has no `profile` and no `reading` where no article has a word of the query.
    """

    query: str
    bounds: Bounds
    conditions: Query
    notes: list[str]
    languages: Sequence[Language] = ()
    encoder: Encoder | None = None
    articles: Sequence[IndexedArticle] = ()
    relevance: Array = field(default_factory=lambda: np.zeros(0))
    size: int = 0
    focus: Focus = field(default_factory=Focus)
    profile: Profile | None = None
    reading: StoryReading | None = None

    def narrowed(self, among: Query, store: Store) -> "Story":
        """With only those of its own articles that match."""
        own = [indexed.article.id for indexed in self.articles[: self.size]]
        kept = set(store.ids(And((Among(tuple(own)), among)))) if own else set()
        rows = [row for row, article_id in enumerate(own) if article_id in kept]
        articles = [self.articles[row] for row in rows]
        return replace(self, articles=articles, relevance=self.relevance[rows], size=len(rows))

    def corpus(self, most_sentences: int, *, with_related: bool = False) -> SubCorpus:
        """Every article of the story, abridged until they hold about `most_sentences`."""
        if not (self.size and self.profile):
            return SubCorpus(self.query, self.focus, [], 0, self.bounds, self.notes, is_explained=bool(self.profile))
        related = self.articles[self.size : self.size + _RELATED_READ] if with_related else ()
        rows = sorted(range(self.size + len(related)), key=lambda row: by_date(self.articles[row]))
        articles = [self.articles[row] for row in rows]
        if sum(len(indexed.sentences) for indexed in articles) > most_sentences:
            articles = [abridged(indexed, max(2, most_sentences // len(rows) // 2)) for indexed in articles]
        fields = (self.query, self.focus, articles, self.size, self.bounds, self.notes)
        return StoryCorpus(
            *fields,
            related=frozenset(indexed.article.id for indexed in related),
            profile=self.profile,
            relevance=self.relevance[rows],
            encoder=self.encoder,
        )


_recent: Recent[Story] = Recent(2)


def find_story(
    store: Store,
    text: str,
    bounds: Bounds = ALL_DATES,
    drop_terms: Sequence[str] = (),
    drop_articles: Sequence[str] = (),
) -> Story:
    """Asked again of an archive that has not changed, it is the same object."""
    query, advice = resolve_with_advice(text, store, is_story=True)
    question = ask(store, text, query, drop_terms, drop_articles)
    if not question.words:
        raise InputError(f"Without the dropped terms, no word is left of {text}: keep one, or type other words")
    if question.language not in languages_in(store):
        name = question.language.name
        advice = [*advice, f"The query was read as {name}. No article is in {name}, and words are not translated."]
    blank = Story(text, bounds, question.conditions, advice)
    key = (store.location, store.revision(), text, bounds, question, models_at_hand(), tuple(advice))
    return _recent.get(key, lambda: _filled(blank, question, store))


def _filled(story: Story, question: Question, store: Store) -> Story:
    conditions = within(story.conditions, story.bounds)
    languages = languages_telling(question.words, conditions, store)
    shelf, (encoder, model_notes) = Shelf(store, list(languages)), encoder_at_hand(model_for(languages))
    story = replace(story, notes=[*story.notes, *model_notes], languages=shelf.languages, encoder=encoder)
    if not (seeds := find_seeds(question, conditions, shelf, encoder)):
        return story
    if not is_sure(seeds):
        seeds = reread(seeds, question)
    is_covered, notes, suggestion = judge_fit(story.query, seeds, shelf)
    profile = learn_profile(seeds, shelf, question.dropped)
    articles, relevance, ran_out = find_members(seeds, profile, conditions, shelf)
    if not ran_out:
        notes.append(f"The story outgrows the {MOST_READ:,} articles that were read. Take it a range at a time.")
    size = int((relevance >= MEMBER).sum()) if is_covered else 0
    subjects = subjects_of(story.conditions)
    return replace(
        story,
        notes=[*notes, *story.notes],
        articles=articles,
        relevance=relevance,
        size=size,
        focus=Focus(tuple((word,) for word in words_sought(seeds)), subjects=subjects),
        profile=profile,
        reading=read_back(profile, seeds.heads.bags, articles[:size], relevance[:size], suggestion),
    )


def encoder_at_hand(model: Model) -> tuple[Encoder | None, list[str]]:
    try:
        return load_encoder(model), []
    except ModelError as error:
        return None, [f"The story was read from its words alone, which finds less. {error}"]


def by_date(indexed: IndexedArticle) -> tuple[float, str]:
    """The order of `Store.ids`."""
    published = indexed.article.published
    return published.first if published else -np.inf, indexed.article.id
