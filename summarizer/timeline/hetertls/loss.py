"""What the network is taught, and the joint loss (Eqs. 13 and 14)."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from indexer.languages import Language
from indexer.periods import Period
from summarizer.evidence.dated import Evidence
from summarizer.timeline.hetertls.graph import Graph
from summarizer.timeline.hetertls.network import Scores
from summarizer.timeline.hetertls.shortlist import Shortlist


class Targets(NamedTuple):
    """Whether the reference has each date and each pair, and each sentence's overlap with its date's entry."""

    dates: Tensor
    pairs: Tensor
    sentences: Tensor


def targets(evidence: Evidence, listed: Shortlist, graph: Graph, reference: Mapping[Period, Sequence[str]]) -> Targets:
    entries = [reference.get(evidence.period(date), ()) for date in listed.dates]
    entry_words = [_content_words(" ".join(entry), evidence.sentences.language) for entry in entries]
    words = np.array(list(evidence.sentences.vocabulary), object)[graph.word_stem.numpy()[graph.pair_word.numpy()]]

    def overlap(sentence: int, date: int) -> float:
        own = _content_words(evidence.sentences.texts[sentence], evidence.sentences.languages[sentence])
        entry = entry_words[date]
        return 2 * (own & entry).total() / max(1, own.total() + entry.total() / len(entries[date])) if entry else 0.0

    return Targets(
        dates=torch.tensor([bool(entry) for entry in entries]).float(),
        pairs=torch.tensor([w in entry_words[d] for d, w in zip(graph.pair_date.tolist(), words, strict=True)]).float(),
        sentences=torch.tensor(list(map(overlap, listed.sentence, listed.date))).float(),
    )


def date_loss(logits: Tensor, labels: Tensor) -> Tensor:
    """Cross-entropy over the labelled dates, and over each pair of a date that is in and one that is out."""
    ordered = labels[:, None] * (1 - labels)
    ranking = (functional.softplus(logits - logits[:, None]) * ordered).sum() / ordered.sum().clamp(min=1)
    # References differ in length, which no feature of a date can tell, so the logits are shifted to their share.
    shifted = logits - logits.mean() + labels.mean().logit(eps=0.02)
    return functional.binary_cross_entropy_with_logits(shifted, labels) + ranking


def text_loss(scores: Scores, wanted: Targets, graph: Graph) -> Tensor:
    """Only the reference's dates have entries to learn from."""
    pair_errors = functional.binary_cross_entropy_with_logits(scores.pairs, wanted.pairs, reduction="none")
    sentence_errors = (scores.sentences - wanted.sentences) ** 2
    pairs, sentences = wanted.dates[graph.pair_date], wanted.dates[graph.sentence_date]
    return 5 * _weighted_mean(pair_errors, pairs) + 10 * _weighted_mean(sentence_errors, sentences)


def cluster_loss(states: Tensor) -> Tensor:
    """The nuclear norm (Eq. 13), scaled to at most 1. Rows are normalised first, or it would only shrink them."""
    rows = functional.normalize(states, dim=1)
    squared_singular_values = torch.linalg.eigvalsh(rows.T @ rows)
    return (squared_singular_values.clamp(min=0) + 1e-4).sqrt().sum() / (rows.shape[0] * min(rows.shape)) ** 0.5


def belonging_loss(dates: Tensor, sentences: Tensor, sentence_date: Tensor) -> Tensor:
    """Draws each sentence towards its own date. Without it, a date's cosine with a cluster would mean nothing."""
    cosines = functional.normalize(sentences, dim=1) @ functional.normalize(dates, dim=1).T
    own = cosines.gather(1, sentence_date[:, None])
    return functional.cross_entropy(cosines * 10, sentence_date) / 5 + (1 - own).mean()


def _weighted_mean(values: Tensor, weights: Tensor) -> Tensor:
    return (values * weights).sum() / weights.sum().clamp(min=1)


def _content_words(text: str, language: Language) -> Counter[str]:
    return Counter(word for word in language.stems(text) if word not in language.stop_stems)
