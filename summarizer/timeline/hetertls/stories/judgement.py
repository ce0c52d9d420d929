"""A story's events, scored. This is the slow part of a timeline, and no edit changes it."""

import functools
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from scipy.special import expit, log_expit

from summarizer.arrays import Array, best_first, ranks_within, unit_vectors
from summarizer.corpus import Progress
from summarizer.events.costs import NEVER, reading_costs
from summarizer.events.emphasis import emphasis
from summarizer.events.facts import Facts
from summarizer.events.grouping import group
from summarizer.events.reports import Reports
from summarizer.events.routine import routine_costs
from summarizer.events.salience import RELEVANCE, SALIENCE, Ranker
from summarizer.events.scope import scope_costs
from summarizer.timeline.hetertls.kernels import KERNELS
from summarizer.timeline.hetertls.stories.graph import build_graph, read_in_context
from summarizer.timeline.hetertls.stories.meaning import meaning_bonus
from summarizer.timeline.hetertls.stories.network import StoryNetwork
from summarizer.weights import check_features

# Two cores encode the most in a second. A large story has spent some of that second on being found.
_MOST_ENCODED, _FEWEST_ENCODED, _ARTICLES_A_SENTENCE = 128, 56, 70
_PER_DATE = 4
_LONG_LIST = 500
_SAME_EVENT, _SAME_WORDS = 0.55, 0.35  # Cosines of states and meanings, and failing those of TF-ISF vectors.


@dataclass(frozen=True)
class Judgement:
    """`salience` and `relevance` have a row for each report, and the others for each of the `shortlist`'s.

    `relevance` is the chance that a report is on the story. `scores` are logits, `likeness` has the cosine of each
    pair, and `events` is the row that leads each one's event.
    """

    reports: Reports
    salience: Array
    relevance: Array
    shortlist: Array
    scores: Array
    likeness: Array
    events: Array


def judge(reports: Reports, weights: Path, kernel: str, device: torch.device, progress: Progress) -> Judgement:
    network, facts = _network(weights, weights.stat().st_mtime_ns, device), Facts.of(reports)
    check_features(weights, {**network.feature_names, "report": facts.feature_names})
    costs = routine_costs(reports) + scope_costs(reports, facts) - emphasis(reports, facts)
    logits = _logits(network.ranker, facts, costs)
    salience = logits[:, SALIENCE] - costs
    rows, forfeit = _shortlist(reports, facts, logits, costs, network.ranker)
    likeness, least = (facts.vectors[rows] @ facts.vectors[rows].T).toarray(), _SAME_WORDS
    bonus = np.zeros(len(rows))
    if (encoder := reports.corpus.encoder) and network.design.reads_context:
        progress("Reading the likeliest reports", 0.6)
        vectors, query = read_in_context(facts, rows, encoder, device)
        graph = build_graph(facts, rows, logits[rows], vectors, query)
        check_features(weights, {"report": facts.feature_names, "node": graph.feature_names})
        with torch.no_grad():
            logits[rows], states = (part.cpu().numpy() for part in network.context(graph.to(device), KERNELS[kernel]))
        bonus = meaning_bonus(vectors, query, reports.sureness[rows], forfeit)
        likeness, least = (_cosines(states) + 2 * _cosines(graph.meanings.numpy())) / 3, _SAME_EVENT
    scores = logits[rows, SALIENCE] + log_expit(logits[rows, RELEVANCE]) + bonus
    scores -= costs[rows] + reading_costs(reports, rows)
    events = group(scores, facts.day[rows], likeness > least)
    return Judgement(reports, salience, expit(logits[:, RELEVANCE]), rows, scores, likeness, events)


def _logits(ranker: Ranker, facts: Facts, costs: Array) -> Array:
    """In a large story, only the likeliest reports get all of the ranker's members."""
    if len(facts) <= 2 * _LONG_LIST:
        return ranker.logits(facts)
    logits = ranker.rough_logits(facts)
    likeliest = best_first(logits[:, SALIENCE] - costs)[: 2 * _LONG_LIST]
    logits[likeliest] = ranker.logits(facts, likeliest)
    return logits


def _shortlist(reports: Reports, facts: Facts, logits: Array, costs: Array, ranker: Ranker) -> tuple[Array, Array]:
    """The most salient that read well, each wording once and only a few of one date.

    With them comes what each lost for lacking the query's words. Half of that is forgiven here, until it can be read.
    """
    salience = logits[:, SALIENCE]
    scores = salience - costs
    rows = best_first(scores)[:_LONG_LIST]
    wordings = np.stack([reports.date[rows], reports.evidence.sentences.wording[reports.sentence[rows]]])
    rows = np.sort(rows[np.unique(wordings, axis=1, return_index=True)[1]])
    forfeit = ranker.logits(facts.with_the_query(), rows)[:, SALIENCE] - salience[rows]
    scores = scores[rows] + forfeit / 2 - reading_costs(reports, rows)
    is_extra = ranks_within(reports.date[rows], scores) >= _PER_DATE
    size = max(_FEWEST_ENCODED, _MOST_ENCODED - reports.corpus.matched // _ARTICLES_A_SENTENCE)
    kept = np.sort(best_first(scores - NEVER / 2 * is_extra)[:size])
    return rows[kept], forfeit[kept]


def _cosines(vectors: Array) -> Array:
    directions = unit_vectors(vectors)
    return directions @ directions.T


@functools.lru_cache(maxsize=4)
def _network(weights: Path, modified: int, device: torch.device) -> StoryNetwork:
    return StoryNetwork.load(weights).to(device)
