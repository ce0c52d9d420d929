"""A story's events, scored. This is the slow part of a timeline, and no edit changes it."""

import functools
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from summarizer.arrays import Array, best_first, ranks_within, unit_vectors
from summarizer.corpus import Progress
from summarizer.events.costs import reading_costs
from summarizer.events.facts import Facts
from summarizer.events.grouping import group
from summarizer.events.reports import Reports
from summarizer.timeline.hetertls.kernels import KERNELS
from summarizer.timeline.hetertls.stories.graph import build_graph
from summarizer.timeline.hetertls.stories.network import StoryNetwork
from summarizer.weights import check_features

SHORTLIST = 128  # As many as two cores can encode in a second.
_PER_DATE = 4
_READ_FOR_FAULTS = 3  # Times the shortlist.
_SAME_EVENT, _SAME_WORDS = 0.55, 0.35  # Cosines of states and meanings, and failing those of TF-ISF vectors.


@dataclass(frozen=True)
class Judgement:
    """`salience` has a row for each report, and the others for each of the `shortlist`'s.

    `scores` are logits. `events` is the row that leads each one's event, and `likeness` the cosines of all pairs.
    """

    reports: Reports
    salience: Array
    shortlist: Array
    scores: Array
    events: Array
    likeness: Array


def judge(reports: Reports, weights: Path, kernel: str, device: torch.device, progress: Progress) -> Judgement:
    network, facts = _network(weights, weights.stat().st_mtime_ns, device), Facts.of(reports)
    check_features(weights, {**network.feature_names, "report": facts.feature_names})
    salience = network.ranker.salience(facts)
    rows = _shortlist(reports, salience)
    scores, likeness, least = salience[rows], (facts.vectors[rows] @ facts.vectors[rows].T).toarray(), _SAME_WORDS
    if (encoder := reports.corpus.encoder) and network.design.reads_context:
        progress("Reading the likeliest reports", 0.6)
        graph = build_graph(facts, rows, scores, encoder, device)
        check_features(weights, {"report": facts.feature_names, "node": graph.feature_names})
        with torch.no_grad():
            scores, states = (part.cpu().numpy() for part in network.context(graph.to(device), KERNELS[kernel]))
        likeness, least = (_cosines(states) + 2 * _cosines(graph.meanings.numpy())) / 3, _SAME_EVENT
    scores = scores - reading_costs(reports, rows)
    return Judgement(reports, salience, rows, scores, group(scores, facts.day[rows], likeness > least), likeness)


def _shortlist(reports: Reports, salience: Array) -> Array:
    """The most salient that read well, each wording once, and only a few of one date."""
    rows = best_first(salience)[: _READ_FOR_FAULTS * SHORTLIST]
    wordings = np.stack([reports.date[rows], reports.evidence.sentences.wording[reports.sentence[rows]]])
    rows = rows[np.sort(np.unique(wordings, axis=1, return_index=True)[1])]
    scores = salience[rows] - reading_costs(reports, rows)
    is_extra = ranks_within(reports.date[rows], scores) >= _PER_DATE
    return np.sort(rows[best_first(scores - 1e3 * is_extra)[:SHORTLIST]])


def _cosines(vectors: Array) -> Array:
    directions = unit_vectors(vectors)
    return directions @ directions.T


@functools.lru_cache(maxsize=4)
def _network(weights: Path, modified: int, device: torch.device) -> StoryNetwork:
    return StoryNetwork.load(weights).to(device)
