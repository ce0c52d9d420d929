"""The walk and the dynamic pass against the paper's equations, written out with dense matrices."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from scipy import linalg, sparse

from summarizer.arrays import unit_rows
from summarizer.comparison import walk
from summarizer.comparison.dynamics import best_first, rank, time_units
from summarizer.comparison.methods import DEFAULT, PLAIN
from summarizer.comparison.pipeline import prepare, summarize
from summarizer.comparison.sides import Pair
from summarizer.comparison.walk import Vertices, Walk
from summarizer.corpus import no_progress

CPU = torch.device("cpu")


def transition(affinity, local):
    """Eq. 3, with the absorbing vertex first, and with section 2.2's rows."""
    sums = affinity.sum(axis=1)
    normal = affinity / np.where(local, sums, sums.max())[:, None]
    return np.block([[np.ones((1, 1)), np.zeros((1, normal.shape[1]))], [1 - normal.sum(axis=1)[:, None], normal]])


def dense_scores(a, b, damping=0.9):
    x_a, x_b = a.vectors.toarray(), b.vectors.toarray()
    p_aa, p_bb = transition(x_a @ x_a.T, a.local), transition(x_b @ x_b.T, b.local)  # Eq. 1
    p_ab, p_ba = transition(1 - x_a @ x_b.T, a.local), transition(1 - x_b @ x_a.T, b.local)  # Eq. 2
    q_a, q_b = p_aa @ p_ab @ p_bb @ p_ba, p_bb @ p_ba @ p_aa @ p_ab  # Eq. 4
    q = linalg.block_diag(q_a[1:, 1:], q_b[1:, 1:])  # Eq. 6
    start = scores = np.concatenate([a.teleport / a.teleport.sum(), b.teleport / b.teleport.sum()]) / 2
    for _ in range(500):
        scores = damping * q @ scores + (1 - damping) * start  # Eq. 5
        scores /= scores.sum()
    return np.split(scores, [len(x_a)])


def random_layer(seed, size, local_share):
    rng = np.random.default_rng(seed)
    vectors = rng.random((size, 30)) * (rng.random((size, 30)) < 0.2)
    vectors[np.arange(size), rng.integers(30, size=size)] = 1
    return Vertices(unit_rows(sparse.csr_array(vectors)), rng.random(size), rng.random(size) < local_share)


@pytest.mark.parametrize("device", [None, CPU], ids=["numpy", "torch"])
@pytest.mark.parametrize("local_share", [0, 0.3, 1])
def test_the_walk_equals_the_dense_equations(local_share, device):
    a, b = random_layer(1, 17, local_share), random_layer(2, 9, local_share)
    for found, expected in zip(Walk([a, b], device).scores(), dense_scores(a, b), strict=True):
        np.testing.assert_allclose(found, expected, rtol=1e-4)


def test_with_no_teleport_the_scores_are_the_principal_eigenvector(monkeypatch):
    """Theorem 1."""
    monkeypatch.setattr(walk, "DAMPING", 1)
    a, b = random_layer(3, 12, 0), random_layer(4, 15, 0)
    x_a, x_b = a.vectors.toarray(), b.vectors.toarray()
    values, vectors = np.linalg.eig((x_a @ x_a.T) @ (1 - x_a @ x_b.T) @ (x_b @ x_b.T) @ (1 - x_b @ x_a.T))
    principal = vectors[:, values.real.argmax()].real
    found = Walk([a, b], CPU).scores()[0]
    np.testing.assert_allclose(found / found.sum(), principal / principal.sum(), rtol=1e-4)


@pytest.mark.parametrize(
    "method", [PLAIN, replace(PLAIN, reweighting=False), replace(PLAIN, absorbing=False)], ids=["plain", "*", "mrrw"]
)
def test_the_dynamic_pass_equals_the_dense_one(corpus, histories, method):
    texts = (histories(subjects, count=3, years=(1800, 1804)) for subjects in (["sea", "schools"], ["mines", "sea"]))
    layers, _ = prepare(Pair(tuple(corpus(name, *side) for name, side in zip("ab", texts, strict=True))))
    summaries = [[], []]
    for year in ("1800", "1801", "1802", "1803"):
        graph, candidates = [], []
        for layer, carried in zip(layers, summaries, strict=True):
            rows = carried + [row for row, found in enumerate(layer.sentences) if found.dating.period.iso == year]
            local = [not method.absorbing or (method.reweighting and row in carried) for row in rows]
            candidates.append(rows)
            graph.append(Vertices(layer.vectors[rows], np.ones(len(rows)), np.array(local)))
        scores = dense_scores(*graph)
        summaries = [
            [rows[i] for i in best_first(found / found.max())[:4]]
            for rows, found in zip(candidates, scores, strict=True)
        ]
    for ranking, found, rows, summary in zip(
        rank(layers, 4, method, CPU, no_progress), scores, candidates, summaries, strict=True
    ):
        np.testing.assert_allclose(ranking.scores[rows[4:]], found[4:] / found[4:].mean(), rtol=1e-4)
        assert set(ranking.summary) == set(summary)


def test_units_hold_equal_shares_even_of_a_small_side_in_another_era(corpus, histories):
    small, large = histories(["sea"], 2, years=(1100, 1300)), histories(["mines"], 30, years=(1700, 1900))
    layers, _ = prepare(Pair((corpus("a", *small), corpus("b", *large))))
    units = list(time_units(layers, DEFAULT))
    shares = [sum(len(rows) / len(layer) for rows, layer in zip(unit, layers, strict=True)) / 2 for unit in units]
    assert shares == pytest.approx([0.1] * 10, abs=0.03)


def test_a_side_with_nothing_new_keeps_its_summary(corpus, histories):
    early, late = histories(["sea"], 2, years=(1100, 1300)), histories(["mines"], 2, years=(1700, 1900))
    layers, _ = prepare(Pair((corpus("a", *early), corpus("b", *late))))
    assert [len(ranking.summary) for ranking in rank(layers, 5, PLAIN, CPU, no_progress)] == [5, 5]


def test_the_teleport_favours_what_the_other_side_lacks(towns, subject_words):
    layers, _ = prepare(towns)
    scores = rank(layers, 10, DEFAULT, CPU, no_progress)[0].scores
    at_sea = np.array([bool(subject_words["sea"] & set(sentence.text.split())) for sentence in layers[0].sentences])
    assert scores[at_sea].mean() > 1.5 * scores[~at_sea].mean()


def test_the_walk_stays_on_its_device():
    """The meta device holds no values, so a copy to the host fails, and so does a tensor that was left behind."""
    on_meta = Walk([random_layer(1, 7, 0.3), random_layer(2, 5, 0.3)], torch.device("meta"))
    scores = on_meta.step(on_meta.start)
    assert (scores.device.type, scores.shape) == ("meta", (12,))


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA GPU")
def test_a_gpu_gives_the_result_of_the_cpu(towns):
    assert summarize(towns, 10, device="cuda") == summarize(towns, 10, device="cpu")
