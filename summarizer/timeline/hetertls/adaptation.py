"""Learning from the analyst's pins and rejects, which are the paper's labelled nodes (section 3.3.3)."""

import numpy as np
from scipy.special import expit

from summarizer.arrays import Array
from summarizer.timeline.hetertls.profiles import Profiles
from summarizer.timeline.hetertls.shortlist import Shortlist

_STEPS = 5
# The kernel's terms: a constant, and the similarity of two dates in the head's inputs, in time and in content.
_OFFSET, _BY_INPUTS, _BY_TIME, _BY_CONTENT = 4.0, 0.6, 1.4, 1.0
_LENGTH_SCALE = 0.1  # Of the time that the dates cover.


def adapt(scores: Array, head_inputs: Array, profiles: Profiles, listed: Shortlist) -> Array:
    """The date scores, after a few steps that fit a correction of the date head to the labels.

    The correction is linear in the head's inputs, in the dates' words and in time, and a Gaussian prior holds it near
    zero. It is solved in its dual form, with one unknown for each label. The shared network is never changed.
    """
    labelled = np.flatnonzero(listed.is_pinned | listed.is_rejected)
    if not len(labelled):
        return scores
    slots, date_vectors = profiles.evidence.slots[listed.dates], profiles.vectors[listed.dates]
    span = 1 + np.subtract(*np.percentile(slots, [95, 5]))
    by_inputs = head_inputs @ head_inputs[labelled].T / head_inputs.shape[1]
    by_time = np.exp(-abs(slots[:, None] - slots[labelled]) / (_LENGTH_SCALE * span))
    # A few labels only mark the network's mistakes, so inputs and time count in proportion to the share labelled.
    labelled_share = len(labelled) / len(scores)
    kernel_matrix = _BY_CONTENT * (date_vectors @ date_vectors[labelled].T).toarray()
    kernel_matrix = kernel_matrix + labelled_share * (_BY_INPUTS * by_inputs + _BY_TIME * by_time)
    prior = scores[labelled] - scores.mean()
    return scores + kernel_matrix @ fit_labels(kernel_matrix[labelled] + _OFFSET, prior, listed.is_pinned[labelled])


def fit_labels(kernel_matrix: Array, prior: Array, labels: Array) -> Array:
    """Newton steps on the cross-entropy of the logits `prior + kernel_matrix @ weights`."""
    weights = np.zeros(len(labels))
    for _ in range(_STEPS):
        correction = kernel_matrix @ weights
        chances = expit(prior + correction)
        slopes = chances * (1 - chances)
        weights = np.linalg.solve(
            slopes[:, None] * kernel_matrix + np.eye(len(labels)), slopes * correction + labels - chances
        )
    return weights
