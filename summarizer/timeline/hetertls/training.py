"""Training across topics, so that a query needs no labels."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn

from indexer.periods import Period
from summarizer.corpus import Progress, no_progress
from summarizer.evidence.dated import Evidence
from summarizer.timeline.hetertls.encoders import token_table
from summarizer.timeline.hetertls.graph import Graph, build_graph
from summarizer.timeline.hetertls.loss import Targets, belonging_loss, cluster_loss, date_loss, targets, text_loss
from summarizer.timeline.hetertls.network import Design, Network
from summarizer.timeline.hetertls.profiles import Profiles
from summarizer.timeline.hetertls.shortlist import shortlist
from summarizer.timeline.options import Options

_GRAPH_RATE = 5e-3


class Example(NamedTuple):
    graph: Graph
    targets: Targets
    weight: float = 1.0


@dataclass(frozen=True)
class Recipe:
    """`low_rank` is the paper's lambda, the weight of the terms that shape the clusters.

    With `rounds=0` there is no attention network, and with `joint_epochs=0` only the features are used.
    """

    encoder: str = "cnn-lstm"
    seed: int = 0
    rounds: int = 1
    low_rank: float = 0.3
    head_epochs: int = 20
    joint_epochs: int = 3
    date_shrinkage: float = 0.1


def make_example(
    evidence: Evidence, options: Options, reference: Mapping[Period, Sequence[str]], encoder: str, device: torch.device
) -> Example | None:
    """None where the articles give nothing to choose from."""
    profiles = Profiles(evidence)
    listed = shortlist(profiles, options)
    if listed is None:
        return None
    graph = build_graph(profiles, listed, encoder, device)
    return Example(graph, targets(evidence, listed, graph, reference))


def train(
    examples: Sequence[Example], recipe: Recipe, device: torch.device, progress: Progress = no_progress
) -> tuple[Network, list[float]]:
    """The network, and its mean loss in each epoch.

    The heads first learn from the nodes' features alone, which is quick. Then everything learns jointly.
    """
    table = token_table().to(device)
    examples = [Example(e.graph.to(device), Targets(*(t.to(device) for t in e.targets)), e.weight) for e in examples]
    with torch.random.fork_rng():
        torch.manual_seed(recipe.seed)
        sizes = {kind: features.shape[1] for kind, features in examples[0].graph.features.items()}
        design = Design(sizes, recipe.encoder, rounds=recipe.rounds)
        network = Network(design, examples[0].graph.feature_names).to(device)
        network.fit_scales({kind: torch.cat([example.graph.features[kind] for example in examples]) for kind in sizes})

        def heads_loss(example: Example) -> Tensor:
            return joint_loss(network, example, None, recipe)

        def whole_loss(example: Example) -> Tensor:
            return joint_loss(network, example, network.encode(example.graph, table), recipe)

        losses = [
            *_descend(network, examples, heads_loss, recipe.head_epochs, 1e-2, lambda done: progress("Heads", done)),
            *_descend(network, examples, whole_loss, recipe.joint_epochs, 1e-3, lambda done: progress("Network", done)),
        ]
    return network.eval(), losses


def joint_loss(network: Network, example: Example, states: dict[str, Tensor] | None, recipe: Recipe) -> Tensor:
    """Eq. 14, with the terms for the entries' words. Reference dates are few, so their head is shrunk."""
    scores = network.score(example.graph, states)
    loss = date_loss(scores.dates, example.targets.dates) + text_loss(scores, example.targets, example.graph)
    loss = loss + recipe.date_shrinkage * sum(weight.square().sum() for weight in network.date_head.parameters())
    if states is None:
        return loss
    belonging = belonging_loss(states["date"], states["sentence"], example.graph.sentence_date)
    return loss + recipe.low_rank * (cluster_loss(states["sentence"]) + belonging)


def _descend(
    network: Network,
    examples: Sequence[Example],
    loss_of: Callable[[Example], Tensor],
    epochs: int,
    head_rate: float,
    on_epoch: Callable[[float], None],
) -> Iterable[float]:
    groups = [
        {"params": part.parameters(), "lr": head_rate if name.endswith("_head") else _GRAPH_RATE}
        for name, part in network.named_children()
    ]
    optimizer = torch.optim.AdamW(groups, fused=True)
    steps = max(1, epochs * len(examples))
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: 1 - step / steps)
    for epoch in range(epochs):
        total = 0.0
        for index in torch.randperm(len(examples)).tolist():
            loss = loss_of(examples[index]) * examples[index].weight
            optimizer.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(network.parameters(), 2.0)
            optimizer.step()
            schedule.step()
            total += loss.item()
        on_epoch((epoch + 1) / epochs)
        yield total / len(examples)
