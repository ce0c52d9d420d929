"""Stories with reference timelines, for training and for measuring.

A file has a story a line: `{"query": "plain words", "timeline": [[date, [sentence, ...]], ...]}`. It may also have
`"grades": {"unrelated": [[date, sentence], ...], ...}`, by the names of `Grade`.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from indexer.errors import InputError
from indexer.query.parser import parse
from indexer.query.tree import And, Clock, Dated, Phrase
from indexer.stores.protocol import Store
from summarizer.corpus import ALL_DATES, Bounds
from summarizer.events.grades import GRADES, Grade, report_digest
from summarizer.story.corpus import StoryCorpus
from tasks.search.stories.question import ask, has_words
from tasks.search.stories.story import find_story
from tasks.training.topics import Reference, Topic, read_reference

_MOST_SENTENCES = 20_000
_LONG_ARTICLE = 100  # Words.
_FEWEST_ARTICLES, _FEWEST_DATES, _DAYS_LATE = 5, 4, 2


@dataclass(frozen=True)
class LabelledStory:
    query: str
    reference: Reference
    grades: Mapping[str, Grade] = field(default_factory=dict, repr=False)

    @property
    def span(self) -> Bounds:
        return Bounds(min(self.reference), max(self.reference))


def read_stories(path: Path) -> list[LabelledStory]:
    stories, place = [], str(path)
    try:
        for number, line in enumerate(path.read_bytes().splitlines(), 1):
            place = f"{path}:{number}"
            if line.strip():
                fields = json.loads(line)
                if not (isinstance(fields, dict) and isinstance(fields["query"], str)):
                    raise ValueError("a story is an object, and its query is text")
                grades = _read_grades(fields.get("grades", {}))
                stories.append(LabelledStory(fields["query"], read_reference(fields["timeline"]), grades))
                if not (has_words(fields["query"]) and fields["timeline"]):
                    raise ValueError("a story needs a query in plain words, and a timeline")
    except KeyError as error:
        raise InputError(f"Cannot read {place}: it has no {error}") from None
    except (OSError, ValueError, TypeError, InputError) as error:
        raise InputError(f"Cannot read {place}: {error}") from None
    return stories


def _read_grades(graded: Mapping[str, Iterable[tuple[str, str]]]) -> dict[str, Grade]:
    if not (isinstance(graded, dict) and graded.keys() <= GRADES.keys()):
        raise ValueError(f"its grades must be listed under {', '.join(GRADES)}")
    return {report_digest(date, text): GRADES[name] for name, reports in graded.items() for date, text in reports}


def stories_of(topic: Topic) -> list[LabelledStory]:
    """Its keywords serve as plain words."""
    return [LabelledStory(" ".join(topic.keywords), reference) for reference in topic.references]


def corpus_to_learn_from(story: LabelledStory, store: Store) -> StoryCorpus | None:
    """None where the archive lacks the story. Like analysts, a third of the stories give their range of dates."""
    is_slow = (store.statistics().mean_length or _LONG_ARTICLE) >= _LONG_ARTICLE
    if is_slow and not _is_reported(story, store):
        return None
    bounds = ALL_DATES if len(story.query) % 3 else story.span
    corpus = find_story(store, story.query, bounds).corpus(_MOST_SENTENCES, with_related=True)
    return corpus if isinstance(corpus, StoryCorpus) else None


def _is_reported(story: LabelledStory, store: Store) -> bool:
    """Whether the query's rarest word is in the news on some of the reference's dates. It saves finding the story."""
    frequencies = {word: store.count(Phrase((word,))) for word in ask(store, story.query, parse(story.query)).words}
    rarest = min(frequencies, key=lambda word: (frequencies[word] < _FEWEST_ARTICLES, frequencies[word]))
    days = (Dated(Clock.PUBLISHED, date.first, date.last + _DAYS_LATE) for date in story.reference)
    return sum(store.count(And((Phrase((rarest,)), day))) > 0 for day in days) >= _FEWEST_DATES
