"""A pinned date that the story has no report of takes the nearest that the archive has."""

from collections.abc import Iterable, Iterator

import numpy as np

from indexer.periods import Period
from indexer.stores.protocol import Store
from summarizer.corpus import Bounds
from summarizer.events.costs import reading_costs
from summarizer.events.reports import Reports
from summarizer.evidence.dated import Evidence
from summarizer.evidence.scale import Scale
from summarizer.results.timeline import Entry
from summarizer.story.corpus import StoryCorpus
from summarizer.timeline.entries import Pick, entry_of
from tasks.search.retrieval import within
from tasks.search.stories.shelf import Shelf
from tasks.search.stories.story import Story, by_date

_ARTICLES_READ = 30
_READING = 0.1  # What a point of a sentence's reading costs is worth in closeness.


def entries_from_the_archive(story: Story, pins: Iterable[Period], scale: Scale, store: Store) -> Iterator[Entry]:
    """A pin gets none where no article of its date has a word of the story. The query's filters still hold."""
    if not story.profile:
        return
    weights = {term.stem: term.weight for term in (*story.profile.keywords, *story.profile.terms)}
    shelf = Shelf(store, story.languages)
    for pin in pins:
        bounds = Bounds(pin, pin)
        articles = sorted(shelf.best_whole(weights, within(story.conditions, bounds), _ARTICLES_READ), key=by_date)
        fields = (story.query, story.focus, articles, len(articles), bounds)
        corpus = StoryCorpus(*fields, profile=story.profile, relevance=np.zeros(len(articles)), encoder=story.encoder)
        evidence = Evidence(corpus, Scale(min(scale.precision, pin.precision)))
        if len(evidence.slots) and len(reports := Reports(evidence)):
            best = (reports.closeness.overall - _READING * reading_costs(reports, np.arange(len(reports)))).argmax()
            yield entry_of(evidence, Pick(int(reports.date[best]), [int(reports.sentence[best])], [], True))
