"""From a story's events to its entries: one a date, and none told twice."""

from collections.abc import Iterator

import numpy as np

from summarizer.arrays import Array, best_first
from summarizer.events.costs import NEVER, reading_costs
from summarizer.timeline.entries import ALTERNATIVES, Pick
from summarizer.timeline.hetertls.stories.judgement import Judgement
from summarizer.timeline.options import Options

_ECHO = 0.75  # How much an event's other reports add to its best.
# The bonus for spreading the entries, by the story's number of articles. In a small one, the scores know better.
_COVERAGE = {150: 0.0, 300: 0.6, 1500: 1.0, 5000: 4.0}
_FAR = 0.07  # The share of the coverage beyond which an entry is no nearer than none.
_UNLIKE, _SAMENESS = 0.2, 0.5  # Above that cosine with an entry, an event loses this much of the bonus for each unit.
_SAME_WORDS = 0.7  # The TF-ISF cosine above which a sentence tells nothing that an entry has not.
# The relevance that a report needs: in the story's own articles, and in a related one or off the shortlist.
_RELEVANT, _SURELY_RELEVANT = 0.35, 0.65
_CANDIDATES = 40  # Of one date.
_READ_AT_ONCE = 200  # Past the shortlist. Telling whether all of a large story reads well would take seconds.


def pick_entries(judged: Judgement, options: Options) -> list[Pick]:
    """The pins first, and then the events in order of their scores."""
    return _Extractor(judged, options).picks()


def _is_relevant(judged: Judgement) -> Array:
    """The one landmark among a thousand tallies looks like a stray, so a report with all of the query always passes."""
    reports = judged.reports
    is_listed = np.isin(np.arange(len(reports)), judged.shortlist)
    is_likely = judged.relevance > np.where(reports.is_own & is_listed, _RELEVANT, _SURELY_RELEVANT)
    return is_likely | (reports.is_own & reports.has_whole_query)


class _Extractor:
    def __init__(self, judged: Judgement, options: Options) -> None:
        self._judged, self._options, self._reports = judged, options, judged.reports
        # Every report has a score, and the shortlist's come first.
        self._scores = (
            judged.salience - judged.salience.max() + judged.scores[judged.scores > -NEVER / 2].min(initial=0)
        )
        self._scores[judged.shortlist] = judged.scores
        self._event = np.arange(len(self._reports))
        self._event[judged.shortlist] = judged.shortlist[judged.events]
        self._vectors = self._reports.evidence.sentences.vectors[self._reports.quoted]
        self._is_told = np.zeros(len(self._reports), bool)
        self._is_relevant = _is_relevant(judged)
        self._is_usable = self._is_relevant | self._reports.is_own

    def picks(self) -> list[Pick]:
        reports, options, evidence = self._reports, self._options, self._reports.evidence
        by_date = np.full(len(evidence.slots), -np.inf)
        np.maximum.at(by_date, reports.date[self._is_usable], self._scores[self._is_usable])
        pinned = np.flatnonzero(options.pinned(evidence, by_date) & np.isfinite(by_date))
        picks = [self._pick(self._of_date(date)[0], is_pinned=True) for date in pinned.tolist()]
        is_taken = options.rejected(evidence)
        # A rejected event is not told under the next day either.
        self._is_told |= is_taken[reports.date[self._event]]
        is_taken[pinned] = True
        for row in self._leaders():
            if len(picks) >= options.length(evidence):
                break
            if not (is_taken[reports.date[row]] or self._is_told[row]):
                picks.append(self._pick(row, is_pinned=False))
                is_taken[reports.date[row]] = True
        return picks

    def _leaders(self) -> Iterator[int]:
        """The report that states each event, the best event first. A long timeline goes on past the shortlist."""
        judged = self._judged
        echoes = np.bincount(judged.events, np.exp(judged.scores - judged.scores[judged.events]), len(judged.events))
        leaders = np.flatnonzero((echoes > 0) & self._can_open(judged.shortlist))
        yield from self._spread(leaders, judged.scores[leaders] + _ECHO * np.log(echoes[leaders]))
        rest = best_first(self._scores)
        rest = rest[~np.isin(rest, judged.shortlist)]
        for rows in np.split(rest, range(_READ_AT_ONCE, len(rest), _READ_AT_ONCE)):
            yield from rows[self._can_open(rows)].tolist()

    def _spread(self, leaders: Array, scores: Array) -> Iterator[int]:
        """Each time the best, with a bonus for being unlike the entries so far, and far from them in the coverage."""
        rows, weight = self._judged.shortlist[leaders], self._reports.weight
        sameness = _SAMENESS * (self._judged.likeness[np.ix_(leaders, leaders)] - _UNLIKE).clip(0)
        place = ((np.cumsum(weight) - weight / 2) / weight.sum())[rows]  # The share of the coverage before each.
        bonus = np.interp(self._reports.corpus.matched, list(_COVERAGE), list(_COVERAGE.values()))
        distance, is_open = np.ones(len(rows)), np.ones(len(rows), bool)
        for _ in rows:
            novelty = np.minimum(1, distance / _FAR) - sameness @ ~is_open
            best = best_first(np.where(is_open, scores + bonus * novelty, -np.inf))[0]
            is_open[best] = False
            distance = np.minimum(distance, abs(place - place[best]))
            yield int(rows[best])

    def _can_open(self, rows: Array) -> Array:
        return self._is_relevant[rows] & (reading_costs(self._reports, rows) < NEVER)

    def _of_date(self, date: int) -> Array:
        """Its best reports, the best first."""
        rows = np.flatnonzero((self._reports.date == date) & self._is_usable)
        rows = rows[best_first(self._scores[rows])[:_CANDIDATES]]
        unpaid = reading_costs(self._reports, rows) * ~np.isin(rows, self._judged.shortlist)
        return rows[best_first(self._scores[rows] - unpaid)]

    def _pick(self, row: int, is_pinned: bool) -> Pick:
        reports, date = self._reports, int(self._reports.date[row])
        event = np.flatnonzero(self._event == self._event[row])
        event = event[best_first(self._scores[event])]
        others = self._of_date(date)
        others = others[(others != row) & (reading_costs(reports, others) < NEVER)]
        chosen, spare = [row], []
        self._tell(row)
        for other in others[np.argsort(~np.isin(others, event), kind="stable")].tolist():
            if len(chosen) < self._options.sentences and self._is_relevant[other] and not self._is_told[other]:
                chosen.append(other)
                self._tell(other)
            else:
                spare.append(other)
        self._is_told[event] = True
        sentences = list(dict.fromkeys(reports.quoted[chosen].tolist()))
        # A stand-in may name only the month, so the sentence that gave the day comes next.
        runners_up = dict.fromkeys([*reports.sentence[chosen].tolist(), *reports.quoted[spare].tolist()])
        alternatives = [sentence for sentence in runners_up if sentence not in sentences][:ALTERNATIVES]
        return Pick(date, sentences, alternatives, is_pinned, reports.sentence[event].tolist())

    def _tell(self, row: int) -> None:
        self._is_told |= self._vectors @ self._vectors[[row]].toarray()[0] > _SAME_WORDS
