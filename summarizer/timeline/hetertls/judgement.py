"""One forward pass, and what the extractor needs of it."""

from dataclasses import dataclass

import torch
from scipy.sparse import csr_array

from indexer.languages import DEFAULT
from summarizer.arrays import Array, sparse
from summarizer.timeline.hetertls.adaptation import adapt
from summarizer.timeline.hetertls.clusters import candidate_clusters, find_clusters
from summarizer.timeline.hetertls.encoders import token_table
from summarizer.timeline.hetertls.graph import Graph
from summarizer.timeline.hetertls.kernels import KERNELS
from summarizer.timeline.hetertls.network import Network
from summarizer.timeline.hetertls.profiles import Profiles
from summarizer.timeline.hetertls.shortlist import Shortlist


@dataclass(frozen=True)
class Judgement:
    """The network's outputs for a shortlist's dates and sentences."""

    date_scores: Array
    centroids: csr_array  # Dates by stems: the chance that the date's entry has the word.
    sentence_scores: Array
    clusters: Array
    in_candidate_cluster: Array


def judge(
    network: Network, profiles: Profiles, listed: Shortlist, graph: Graph, kernel: str, device: torch.device
) -> Judgement:
    placed = graph.to(device)
    is_english = profiles.evidence.sentences.language == DEFAULT  # The states are made of English word vectors.
    with torch.no_grad():
        states = network.encode(placed, token_table().to(device), KERNELS[kernel])
        dates, pairs, sentences = (scores.cpu() for scores in network.score(placed, states if is_english else None))
        head_inputs = torch.cat([network.standard_features(placed, "date"), states["date"]], dim=1).cpu().numpy()
    date_states, sentence_states = states["date"].cpu().numpy(), states["sentence"].cpu().numpy()
    clusters = find_clusters(sentence_states, device)
    shape = (len(listed.dates), len(profiles.evidence.sentences.vocabulary))
    return Judgement(
        date_scores=adapt(dates.numpy(), head_inputs, profiles, listed),
        centroids=sparse(graph.pair_date, graph.word_stem[graph.pair_word], shape, pairs.sigmoid()),
        sentence_scores=sentences.numpy(),
        clusters=clusters,
        in_candidate_cluster=candidate_clusters(date_states, sentence_states, clusters, device)[listed.date, clusters],
    )
