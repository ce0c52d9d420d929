"""DATEWISE (Gholipour Ghalandari and Ifrim 2020): rank the dates by counts, then summarize each on its own."""

import itertools
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save

from indexer.disk import write_whole
from indexer.languages.protocol import Fault
from indexer.run_ons import SHORTEST_PIECE
from summarizer.arrays import Array, best_first, compact, positions_in
from summarizer.evidence.dated import Evidence
from summarizer.evidence.sentences import Sentences
from summarizer.timeline.centroid import centroid_opt
from summarizer.timeline.entries import ALTERNATIVES, Pick
from summarizer.timeline.options import Options
from summarizer.weights import check_features, metadata, reading

# The sentences and the articles that mention a date, by when they were published.
FEATURES = (
    *(f"{unit} {when}" for when in ("in all", "before", "after") for unit in ("sentences", "articles")),
    "articles published on it",
)
_LEAD_SENTENCES = 5
_MOST_CANDIDATES = 400


def pick_entries(evidence: Evidence, options: Options, weights: Array) -> list[Pick]:
    scores = date_features(evidence) @ weights
    is_pinned, is_rejected = options.pinned(evidence, scores), options.rejected(evidence)
    mentioning = evidence.mentioning()
    is_lead = evidence.is_undated & (evidence.sentences.depth < _LEAD_SENTENCES)
    printed = evidence.printed(is_lead) + evidence.printed(is_lead, lag=1)
    picks: list[Pick] = []
    used: set[int] = set()
    for date in best_first(scores + 1e3 * is_pinned).tolist():
        if len(picks) >= options.length(evidence) and not is_pinned[date]:
            break
        if is_rejected[date]:
            continue
        sources = mentioning[[date]].indices, printed[[date]].indices
        candidates, count = _candidates(evidence, *sources), options.sentences + ALTERNATIVES
        ranked = _summary(evidence, candidates, count, used)
        if not ranked:  # The knee can cut off every sentence that has a word of the query.
            candidates = np.union1d(*sources)[:_MOST_CANDIDATES]
            ranked = _summary(evidence, candidates, count, used, must_hold_query=not is_pinned[date])
        if ranked:
            picks.append(Pick(date, ranked[: options.sentences], ranked[options.sentences :], bool(is_pinned[date])))
            used.update(evidence.sentences.wording[ranked[: options.sentences]])
    return picks


def date_features(evidence: Evidence) -> Array:
    """A column for each of `FEATURES`, scaled to unit length."""
    mentions, size = evidence.mentions, len(evidence.slots)
    dates = positions_in(evidence.slots, mentions.slot)
    columns = {"articles published on it": evidence.printed(evidence.sentences.position == 0).sum(axis=1)}
    for when, chosen in {
        "in all": np.ones(len(dates), bool),
        "before": mentions.lag < 0,
        "after": mentions.lag > 0,
    }.items():
        pairs = np.stack([dates, mentions.article])[:, chosen & (dates >= 0)]
        columns[f"sentences {when}"] = np.bincount(pairs[0], minlength=size)
        columns[f"articles {when}"] = np.bincount(np.unique(pairs, axis=1)[0], minlength=size)
    counts = np.stack([columns[name] for name in FEATURES], axis=1).astype(float)
    return counts / np.maximum(np.linalg.norm(counts, axis=0), 1e-9)


def fit(examples: Iterable[tuple[Array, Array]]) -> Array:
    """Least squares from each topic's date features to whether its reference has the date."""
    features, labels = map(np.concatenate, zip(*examples, strict=True))
    with_intercept = np.column_stack([features, np.ones(len(features))])
    return np.linalg.lstsq(with_intercept, labels.astype(float), rcond=None)[0][:-1]


def save_weights(weights: Array, path: Path) -> None:
    write_whole(path, save({"dates": weights}, metadata({"date": FEATURES})))


def load_weights(path: Path) -> Array:
    check_features(path, {"date": FEATURES})
    with reading(path):
        return load_file(path)["dates"].reshape(len(FEATURES))


def _candidates(evidence: Evidence, mentioning: Array, printed: Array) -> Array:
    """The sentences most similar to the words that the date's mentions and leads share, cut at the curve's knee."""
    vectors = evidence.sentences.vectors
    candidates = np.union1d(mentioning, printed)
    if not len(mentioning) or not len(printed):
        return candidates[:_MOST_CANDIDATES]
    sums = [vectors[rows].sum(axis=0) / len(rows) ** 2 for rows in (mentioning, printed)]
    shared = (sums[0] + sums[1]) * (sums[0] > 0) * (sums[1] > 0)
    similarity = vectors[candidates] @ (shared / max(float(np.linalg.norm(shared)), 1e-12))
    order = best_first(similarity)
    below_chord = np.linspace(similarity.max(), similarity.min(), len(order)) - similarity[order]
    knee = int(below_chord.argmax())
    return candidates[order[: knee + 1 if knee else None]][:_MOST_CANDIDATES]


def _summary(
    evidence: Evidence, candidates: Array, count: int, used: set[int], must_hold_query: bool = True
) -> list[int]:
    sentences = evidence.sentences
    is_furniture = sentences.faults[candidates] & Fault.FURNITURE > 0
    usable = [
        row
        for row, sentence in enumerate(candidates)
        if ((sentences.on_topic[sentence] > 0 and sentences.is_on_subject[sentence]) or not must_hold_query)
        and sentences.wording[sentence] not in used
        and not is_furniture[row]
    ]
    if not usable:
        return []
    is_run_on = _is_run_on(sentences, candidates)
    usable = [row for row in usable if not is_run_on[row]] or usable
    vectors, _ = compact(sentences.vectors[candidates])
    order = centroid_opt(vectors[usable], vectors.mean(axis=0))
    return [int(candidates[usable[row]]) for row in itertools.islice(order, count)]


def _is_run_on(sentences: Sentences, rows: Array) -> Array:
    """It would be closest to the centroid for no better reason than its many words."""
    is_long = np.array([len(sentences.texts[row]) >= SHORTEST_PIECE for row in rows.tolist()], bool)
    return is_long & (sentences.faults[rows] & Fault.FRAGMENT > 0)
