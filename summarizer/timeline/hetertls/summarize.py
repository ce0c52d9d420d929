"""HeterTLS from end to end."""

import functools
from pathlib import Path

import torch

from summarizer.corpus import Progress
from summarizer.evidence.dated import Evidence
from summarizer.timeline.entries import Pick
from summarizer.timeline.hetertls.extraction import Extractor
from summarizer.timeline.hetertls.graph import build_graph
from summarizer.timeline.hetertls.judgement import judge
from summarizer.timeline.hetertls.network import Network
from summarizer.timeline.hetertls.profiles import Profiles
from summarizer.timeline.hetertls.shortlist import shortlist
from summarizer.timeline.options import Options
from summarizer.weights import check_features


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
    check_features(weights, graph.feature_names)
    progress("Choosing dates and sentences", 0.8)
    return Extractor(evidence, listed, judge(network, profiles, listed, graph, kernel, device), options).picks()


@functools.lru_cache(maxsize=4)
def _network(weights: Path, modified: int, device: torch.device) -> Network:
    return Network.load(weights).to(device)
