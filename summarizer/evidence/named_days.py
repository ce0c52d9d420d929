"""The year of an event that is named by its day, "the March 3 fire", from the story's other articles.

Read alone, such a name means the latest March 3. The story knows better where it tells of a fire on an earlier one.
"""

import functools
import itertools
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from indexer.languages.protocol import DateRole, NamedEvent
from indexer.periods import Period, Precision, calendar_day
from indexer.records import Article, DateMention
from summarizer.arrays import Array
from summarizer.evidence.sentences import Sentences

_REACH = 100  # Characters on each side of a day.
_NEWS_DAYS = 30  # A report this soon after a day is right about its year.
_DAYS_OF_A_YEAR = 366
_COMMON_KIND = 0.15  # Of the days of the year. Where a story has a bombing on more, one that fits may be chance.
_LEAST_LIKENESS = 0.1
_WITNESSES_HEARD, _WITNESSES_COUNTED = 20, 3  # For each year.
_DAY_WITHOUT_YEAR = re.compile(r"\D*\d\d?\D*")


class _Witness(NamedTuple):
    """A sentence that puts something on a day. It `is_sure` if it states the year, or names an event by that day."""

    sentence: int
    is_sure: bool


def with_story_years(
    sentences: Sentences, mentions: Sequence[DateMention], holders: Array, roles: Array
) -> list[DateMention]:
    """`mentions` are in the order of publication. `holders` are their sentences."""
    days = [
        (row, mention, sentence)
        for row, (mention, sentence) in enumerate(zip(mentions, holders.tolist(), strict=True))
        if mention.period.precision is Precision.DAY
    ]
    story, dated = _Story(sentences), list(mentions)
    named = (
        (row, story.event_named(mention, sentence)) for row, mention, sentence in days if roles[row] > DateRole.SCENE
    )
    if not (events := {row: event for row, event in named if event}):
        return dated
    wanted = {_month_and_day(mentions[row].period.first) for row in events}
    for row, mention, sentence in days:
        if _month_and_day(mention.period.first) in wanted:
            story.hear(mention.period, sentence, is_name=row in events)
    story.hear_leads(wanted, but=set(holders[list(events)].tolist()))
    for row, event in events.items():
        dated[row] = mentions[row]._replace(period=story.day_of(event, mentions[row].period, int(holders[row])))
    return dated


class _Story:
    def __init__(self, sentences: Sentences) -> None:
        self._sentences = sentences
        self._witnesses: defaultdict[tuple[int, int], defaultdict[Period, list[_Witness]]]
        self._witnesses = defaultdict(lambda: defaultdict(list))  # By month and day, and then by the day itself.
        self._terms = functools.cache(self._terms_of)
        self._is_common = functools.cache(self._is_common_kind)

    def event_named(self, mention: DateMention, sentence: int) -> NamedEvent | None:
        text, (start, end, _) = self._article(sentence).text, mention
        if not _DAY_WITHOUT_YEAR.fullmatch(text, start, end):
            return None
        cues = self._sentences.languages[sentence].cues
        return cues.event_named(text[max(start - _REACH, 0) : start], text[start:end], text[end : end + _REACH])

    def hear(self, day: Period, sentence: int, *, is_name: bool) -> None:
        if not self._is_guess(day, sentence):
            self._add(day, _Witness(sentence, is_sure=True))
        elif not is_name and 0 <= self._age(day, sentence) <= _NEWS_DAYS:
            self._add(day, _Witness(sentence, is_sure=False))

    def hear_leads(self, wanted: set[tuple[int, int]], but: set[int]) -> None:
        """An article's opening tells what happened on its day, unless it recalls a named event."""
        for sentence, day in self._leads.items():
            if _month_and_day(day.first) in wanted and sentence not in but:
                self._add(day, _Witness(sentence, is_sure=False))

    def day_of(self, event: NamedEvent, guess: Period, sentence: int) -> Period:
        """The day whose witnesses are most like the sentence. The first use of a name is a witness for later ones."""
        if not self._is_guess(guess, sentence) or self._age(guess, sentence) < 0:
            return guess
        heard = self._witnesses[_month_and_day(guess.first)]
        earlier = [day for day in heard if day.first < guess.first]
        # Where the story is sure of two events of that day, the later is likelier meant.
        support = {guess: self._support(event, sentence, heard[guess]) * (1 + self._is_known(event, heard[guess]))}
        for day in earlier:
            support[day] = self._support(event, sentence, (one for one in heard[day] if self._may_tell(event, one)))
        day = max(support, key=support.__getitem__)
        if not any(self._is_known(event, heard[other]) for other in earlier):
            self._add(day, _Witness(sentence, is_sure=True))
        return day

    def _is_known(self, event: NamedEvent, witnesses: list[_Witness]) -> bool:
        return any(is_sure and not event.telling_stems.isdisjoint(self._terms(other)) for other, is_sure in witnesses)

    def _support(self, event: NamedEvent, sentence: int, witnesses: Iterable[_Witness]) -> float:
        own, weights = self._terms(sentence), []
        telling = (one for one in witnesses if not event.telling_stems.isdisjoint(self._terms(one.sentence)))
        for other, is_sure in itertools.islice(telling, _WITNESSES_HEARD):
            likeness = sum(own.get(stem, 0) * weight for stem, weight in self._terms(other).items())
            if not event.is_vague or likeness >= _LEAST_LIKENESS:
                weights.append((likeness + _LEAST_LIKENESS) * (2 if is_sure else 1))
        return sum(sorted(weights)[-_WITNESSES_COUNTED:])

    def _may_tell(self, event: NamedEvent, witness: _Witness) -> bool:
        """A fire in Leeds is not one in Cork."""
        said = f"{self._article(witness.sentence).title} {self._sentences.texts[witness.sentence]}".lower()
        is_elsewhere = bool(event.names) and not any(name in said for name in event.names)
        return not is_elsewhere and (witness.is_sure or not self._is_common(event.telling_stems))

    def _is_common_kind(self, stems: frozenset[str]) -> bool:
        vocabulary = self._sentences.vocabulary
        is_telling = np.zeros(len(vocabulary))
        is_telling[[vocabulary[stem] for stem in stems if stem in vocabulary]] = 1
        telling = np.flatnonzero(self._sentences.counts @ is_telling).tolist()
        days = {_month_and_day(self._leads[sentence].first) for sentence in telling if sentence in self._leads}
        return len(days) > _COMMON_KIND * _DAYS_OF_A_YEAR

    def _is_guess(self, day: Period, sentence: int) -> bool:
        """Whether nothing but the date of publication speaks for its year."""
        is_stated = str(calendar_day(day.first)[0]) in self._sentences.texts[sentence]
        return self._age(day, sentence) <= _DAYS_OF_A_YEAR and not is_stated

    def _age(self, day: Period, sentence: int) -> int:
        """In days, when the sentence was published. A text with no date takes its years from its own narrative."""
        published = self._article(sentence).published
        return published.last - day.first if published else 2 * _DAYS_OF_A_YEAR

    def _article(self, sentence: int) -> Article:
        return self._sentences.articles[int(self._sentences.article[sentence])].article

    def _add(self, day: Period, witness: _Witness) -> None:
        self._witnesses[_month_and_day(day.first)][day].append(witness)

    def _terms_of(self, sentence: int) -> dict[str, float]:
        """Its TF-ISF weights by stem, but for the words of dates."""
        vectors, calendar = self._sentences.vectors, self._sentences.languages[sentence].cues.calendar_stems
        row = slice(*vectors.indptr[sentence : sentence + 2])
        stems = map(self._stems.__getitem__, vectors.indices[row].tolist())
        weights = zip(stems, vectors.data[row].tolist(), strict=True)
        return {stem: weight for stem, weight in weights if stem.isalpha() and stem not in calendar}

    @functools.cached_property
    def _stems(self) -> list[str]:
        return list(self._sentences.vocabulary)

    @functools.cached_property
    def _leads(self) -> dict[int, Period]:
        """Each with its day of publication."""
        leads = np.flatnonzero(self._sentences.depth == 0).tolist()
        published = ((sentence, self._article(sentence).published) for sentence in leads)
        return {sentence: day for sentence, day in published if day and day.precision is Precision.DAY}


@functools.lru_cache(maxsize=1 << 14)
def _month_and_day(day: int) -> tuple[int, int]:
    return calendar_day(day)[1:]
