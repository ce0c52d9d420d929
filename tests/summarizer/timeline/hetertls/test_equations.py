"""Each equation of the paper, on a graph small enough to work out on paper."""

import math

import numpy as np
import pytest
import torch
from scipy.sparse import csr_array

from summarizer.timeline.hetertls.adaptation import fit_labels
from summarizer.timeline.hetertls.attention import AttentionLayer, NodeAttention, SemanticAttention
from summarizer.timeline.hetertls.clusters import candidate_clusters, elbow, find_clusters
from summarizer.timeline.hetertls.graph import META_PATHS, Edges, meta_paths, tf_inverse
from summarizer.timeline.hetertls.kernels import KERNELS, dgl_kernel, torch_kernel
from summarizer.timeline.hetertls.loss import belonging_loss, cluster_loss, date_loss
from tests.tiers import needs_dgl

CPU = torch.device("cpu")
LN2, LN3 = math.log(2), math.log(3)
# Three sentences and three words. The first two sentences are of one date.
SENTENCE_COUNTS = csr_array(np.array([[2, 1, 0], [0, 1, 0], [0, 0, 1]], np.float32))
DATE_COUNTS = csr_array(np.array([[2, 2, 0], [0, 0, 1]], np.float32))


def pairs(edges):
    return set(zip(edges.target.tolist(), edges.source.tolist(), strict=True))


def small_paths():
    return meta_paths(tf_inverse(SENTENCE_COUNTS), tf_inverse(DATE_COUNTS))


def test_edges_weigh_tf_isf_and_tf_idatef():
    isf = [[2 / 3 * LN3, math.log(1.5) / 3, 0], [0, math.log(1.5), 0], [0, 0, LN3]]
    assert tf_inverse(SENTENCE_COUNTS).toarray() == pytest.approx(np.array(isf))
    assert tf_inverse(DATE_COUNTS).toarray() == pytest.approx(np.array([[LN2 / 2, LN2 / 2, 0], [0, 0, LN2]]))


def test_the_eight_meta_paths_join_nodes_that_share_a_word():
    assert {name: pairs(edges) for name, edges in small_paths().items()} == {
        "sentence-word": {(0, 0), (0, 1), (1, 1), (2, 2)},
        "word-sentence": {(0, 0), (1, 0), (1, 1), (2, 2)},
        "date-word": {(0, 0), (0, 1), (1, 2)},
        "word-date": {(0, 0), (1, 0), (2, 1)},
        "sentence-word-sentence": {(0, 0), (0, 1), (1, 0), (1, 1), (2, 2)},
        "sentence-word-date": {(0, 0), (1, 0), (2, 1)},
        "date-word-sentence": {(0, 0), (0, 1), (1, 2)},
        "date-word-date": {(0, 0), (1, 1)},
    }


@pytest.mark.parametrize("kernel", [torch_kernel, pytest.param(dgl_kernel, marks=needs_dgl)])
def test_node_level_attention(kernel):
    attention = NodeAttention(width=1, heads=1)
    with torch.no_grad():
        for parameter in attention.parameters():
            parameter.fill_(1)
    targets, sources = torch.tensor([[1.0], [7.0]]), torch.tensor([[2.0], [-6.0]])
    edges = Edges(torch.tensor([0, 0]), torch.tensor([0, 1]), torch.tensor([0.5, 0.0]))
    # Eq. 1 gives 1 + 2 + 0.5 and 0.2 * (1 - 6). The second target has no neighbour.
    first = math.exp(3.5) / (math.exp(3.5) + math.exp(-1))
    assert attention(targets, sources, edges, kernel)[:, 0].tolist() == pytest.approx([2 * first - 6 * (1 - first), 0])


def test_semantic_level_attention():
    attention = SemanticAttention(width=1)
    with torch.no_grad():
        attention.project.weight.fill_(1), attention.project.bias.fill_(0), attention.query.weight.fill_(2)
    messages = torch.tensor([[[1.0], [0.0]], [[-1.0], [-1.0]]])
    importance = [2 * math.tanh(1) / 2, -2 * math.tanh(1)]
    beta = math.exp(importance[0]) / sum(map(math.exp, importance))
    assert attention(messages)[:, 0].tolist() == pytest.approx([beta - (1 - beta), -(1 - beta)])


def test_words_then_dates_then_sentences_each_see_the_newest_states():
    torch.manual_seed(0)
    layer, paths = AttentionLayer(width=4, heads=2), small_paths()
    old = {"word": torch.randn(3, 4), "date": torch.randn(2, 4), "sentence": torch.randn(3, 4)}
    new = layer(old, paths, torch_kernel)

    def updated(kind, *sources):
        messages = [
            layer.node[name](old[kind], source, paths[name], torch_kernel)
            for name, source in zip(META_PATHS[kind], sources, strict=True)
        ]
        return layer.feed_forward[kind](layer.semantic[kind](torch.stack(messages)) + old[kind])

    torch.testing.assert_close(new["word"], updated("word", old["sentence"], old["date"]))
    torch.testing.assert_close(new["date"], updated("date", new["word"], old["date"], old["sentence"]))
    torch.testing.assert_close(new["sentence"], updated("sentence", new["word"], old["sentence"], new["date"]))


@needs_dgl
def test_the_kernels_agree_in_values_and_gradients():
    torch.manual_seed(0)
    edges = Edges(torch.randint(40, (500,)), torch.randint(30, (500,)), torch.rand(500))
    scores, values = (torch.randn(500, 4) * 50).requires_grad_(), torch.randn(30, 4, 8).requires_grad_()
    results = []
    for kernel in KERNELS.values():
        output = kernel(edges, scores, values, 45)
        results.append((output, *torch.autograd.grad(output.square().sum(), (scores, values))))
    torch.testing.assert_close(*results, atol=1e-4, rtol=1e-4)


def test_the_nuclear_norm_is_lowest_for_one_cluster_and_ignores_scale():
    one_cluster, two_clusters = torch.tensor([[3.0, 0]] * 4), torch.tensor([[3.0, 0], [0, 5]] * 2)
    assert cluster_loss(one_cluster) == pytest.approx(2 / math.sqrt(8), abs=0.01)
    assert cluster_loss(two_clusters) == pytest.approx(1, abs=0.01)
    assert cluster_loss(two_clusters / 100) == pytest.approx(1, abs=0.01)


def test_date_loss_adds_ranking_to_cross_entropy():
    loss = date_loss(torch.tensor([LN3, -LN3]), torch.tensor([1.0, 0.0]))
    assert loss == pytest.approx(-math.log(3 / 4) - math.log(9 / 10))


def test_sentences_belong_with_their_own_date():
    states = torch.eye(2)
    assert belonging_loss(states, states, torch.tensor([0, 1])) == pytest.approx(0, abs=1e-3)
    assert belonging_loss(states, states, torch.tensor([1, 0])) == pytest.approx(10 / 5 + 1, abs=1e-3)


def test_the_elbow_is_where_the_error_stops_falling():
    assert elbow(np.array([1, 2, 4, 8, 16]), np.array([100, 60, 10, 8, 5])) == 2


def test_clusters_never_mix_separate_events():
    events = np.repeat(np.arange(4), 25)
    states = np.eye(8)[events] + np.random.default_rng(0).normal(0, 0.02, (100, 8))
    clusters = find_clusters(states, CPU)
    assert clusters.max() < 16
    assert all(len(set(events[clusters == cluster])) == 1 for cluster in set(clusters))


def test_a_cluster_is_a_candidate_when_its_cosine_with_the_date_passes_the_threshold():
    sentences, clusters = np.array([[1, 0.2], [1, -0.2], [0, 1]]), np.array([0, 0, 1])
    dates = np.array([[0.8, 0.6], [0.9, 0.436], [-1, 0]])
    assert candidate_clusters(dates, sentences, clusters, CPU).tolist() == [[True, True], [True, False], [False, False]]


def test_fitted_labels_balance_their_error_against_the_prior():
    kernel_matrix, prior, labels = np.array([[2, 1.0], [1, 2]]), np.array([-1, 1.0]), np.array([1, 0])
    weights = fit_labels(kernel_matrix, prior, labels)
    assert weights == pytest.approx(labels - 1 / (1 + np.exp(-prior - kernel_matrix @ weights)), abs=1e-6)
    assert weights[0] > 0 > weights[1]
