"""A timeline's entries from one forward pass."""

import functools
from pathlib import Path

import torch

from summarizer.corpus import Progress
from summarizer.hetertls.clusters import candidate_clusters, find_clusters
from summarizer.hetertls.embeddings import token_table
from summarizer.hetertls.extraction import Extractor, Judgement
from summarizer.hetertls.graph import Graph, build_graph
from summarizer.hetertls.kernels import KERNELS
from summarizer.hetertls.network import Network
from summarizer.hetertls.profiles import Profiles
from summarizer.hetertls.shortlist import Shortlist, shortlist
from summarizer.timeline.arrays import sparse
from summarizer.timeline.entries import Pick
from summarizer.timeline.evidence import Evidence
from summarizer.timeline.options import Options


def pick_entries(
    evidence: Evidence, options: Options, weights: Path, kernel: str, device: torch.device, progress: Progress
) -> list[Pick]:
    network = _network(weights, weights.stat().st_mtime_ns, device)
    profiles = Profiles(evidence)
    listed = shortlist(profiles, options)
    if listed is None:
        return []
    progress("Building the graph", 0.6)
    graph = build_graph(profiles, listed, network.design.encoder, device)
    progress("Choosing dates and sentences", 0.8)
    return Extractor(evidence, listed, judge(network, profiles, listed, graph, kernel, device), options).picks()


def judge(
    network: Network, profiles: Profiles, listed: Shortlist, graph: Graph, kernel: str, device: torch.device
) -> Judgement:
    placed = graph.to(device)
    with torch.no_grad():
        states = network.encode(placed, token_table().vectors.to(device), KERNELS[kernel])
        scores = network.score(placed, states)
    date_states, sentence_states = states["date"].cpu().numpy(), states["sentence"].cpu().numpy()
    clusters = find_clusters(sentence_states, device)
    directions = profiles.directions[listed.dates]
    return Judgement(
        date_scores=scores.dates.cpu().numpy(),
        centroids=sparse(
            graph.pair_date, graph.word_stem[graph.pair_word], directions.shape, scores.pairs.sigmoid().cpu()
        ),
        sentence_scores=scores.sentences.cpu().numpy(),
        clusters=clusters,
        in_candidate_cluster=candidate_clusters(date_states, sentence_states, clusters, device)[listed.date, clusters],
        date_likeness=(directions @ directions.T).toarray(),
    )


@functools.lru_cache(maxsize=4)
def _network(weights: Path, modified: int, device: torch.device) -> Network:
    return Network.load(weights).to(device)
