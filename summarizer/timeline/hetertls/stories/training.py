"""Training across stories: first salience, on all the reports, and then the graph, on the shortlists that it gives."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

import numpy as np
import torch
from torch import Tensor, nn

from indexer.errors import InputError
from indexer.periods import Period, Precision
from summarizer.arrays import Array, best_first
from summarizer.corpus import Progress, no_progress
from summarizer.encoder import Encoder
from summarizer.events.facts import Facts
from summarizer.events.grades import Grade, grades_of
from summarizer.events.labels import tellings
from summarizer.events.reports import Reports
from summarizer.events.salience import SALIENCE, Ranker
from summarizer.evidence.dated import Evidence
from summarizer.evidence.scale import Scale
from summarizer.story.corpus import StoryCorpus
from summarizer.timeline.hetertls.stories.graph import StoryGraph, build_graph, read_in_context
from summarizer.timeline.hetertls.stories.loss import Labels, event_loss, report_loss
from summarizer.timeline.hetertls.stories.network import Design, StoryNetwork

# Epochs, stories in a step, and the learning rate.
_SALIENCE_SCHEDULE, _GRAPH_SCHEDULE = (7, 2, 4.5e-3), (6, 4, 2e-3)
_DECAY = 0.15
_SAMPLED = 60  # Of a story's reports that have no label, in one step.
_WORDLESS = 0.1  # The share of steps with no word vectors, as when the model is not at hand.
_SHORTLIST = 80
_EVENTS = 0.3  # The weight of the term that shapes the clusters.
_USUAL_SIZE, _SIZE_POWER = 300, 0.3  # Large stories are few, and the hardest, so they count more.

_Item = TypeVar("_Item")


class Example(NamedTuple):
    facts: Facts
    labels: Labels

    @property
    def weight(self) -> float:
        return (len(self.facts) / _USUAL_SIZE) ** _SIZE_POWER


class GraphExample(NamedTuple):
    graph: StoryGraph
    labels: Labels
    weight: float


def make_example(
    corpus: StoryCorpus, reference: Mapping[Period, Sequence[str]], by_digest: Mapping[str, Grade]
) -> Example | None:
    """None where no report tells an entry or has a grade."""
    if not len(reports := Reports(Evidence(corpus, Scale(Precision.DAY)))):
        return None
    grades = grades_of(reports, by_digest)
    # An entry's reports are found by their likeness to it, and a grade knows better.
    told = tellings(reports, reference) & ~np.isin(grades, [Grade.UNRELATED, Grade.MINOR])
    labels = Labels(torch.from_numpy(told[told.any(axis=1)]), torch.from_numpy(grades))
    return Example(Facts.of(reports), labels) if labels.is_known.any() else None


def train(
    examples: Sequence[Example], encoder: Encoder, device: torch.device, seed: int, progress: Progress
) -> StoryNetwork:
    ranker = train_ranker(examples, device, seed, progress)
    if not (graphs := graph_examples(ranker, examples, encoder, progress)):
        raise InputError("No entry of any reference reaches its story's shortlist: give more stories to learn from")
    return train_network(ranker, graphs, Design(), seed, progress)


def train_ranker(
    examples: Sequence[Example], device: torch.device, seed: int = 0, progress: Progress = no_progress
) -> Ranker:
    chance = np.random.default_rng(seed)

    def loss(member: nn.Module, example: Example) -> Tensor:
        rows, odds = _sample(example, chance)
        features, words, kinds, vectors = ranker.inputs(example.facts, rows)
        logits = member(features, words * (chance.random() > _WORDLESS), kinds, vectors)
        logits[:, SALIENCE] += torch.from_numpy(odds).to(logits)
        return example.weight * report_loss(logits, example.labels.of_rows(rows, device))

    with torch.random.fork_rng():
        torch.manual_seed(seed)
        ranker = Ranker(examples[0].facts.feature_names).to(device)
        features = np.concatenate([chance.choice(example.facts.features, 100) for example in examples])
        ranker.standardise.fit(torch.from_numpy(features))
        for member in ranker.members:
            _descend(member, examples, loss, *_SALIENCE_SCHEDULE, lambda done: progress("Salience", done))
    return ranker


def graph_examples(
    ranker: Ranker, examples: Sequence[Example], encoder: Encoder, progress: Progress = no_progress
) -> list[GraphExample]:
    found = []
    for number, example in enumerate(examples):
        progress("Reading the shortlists", number / len(examples))
        logits = ranker.logits(example.facts)
        rows = np.sort(best_first(logits[:, SALIENCE])[:_SHORTLIST])
        if (labels := example.labels.of_rows(rows, ranker.device)).is_known.any():
            vectors, query = read_in_context(example.facts, rows, encoder, ranker.device)
            graph = build_graph(example.facts, rows, logits[rows], vectors, query).to(ranker.device)
            found.append(GraphExample(graph, labels, example.weight))
    return found


def train_network(
    ranker: Ranker, examples: Sequence[GraphExample], design: Design, seed: int = 0, progress: Progress = no_progress
) -> StoryNetwork:
    def loss(context: nn.Module, example: GraphExample) -> Tensor:
        (logits, states), labels = context(example.graph), example.labels
        return example.weight * (report_loss(logits, labels) + _EVENTS * event_loss(states, labels.tellings))

    with torch.random.fork_rng():
        torch.manual_seed(seed)
        network = StoryNetwork(ranker, examples[0].graph.feature_names, design).to(ranker.device)
        network.context.standardise.fit(torch.cat([example.graph.features for example in examples]))
        _descend(network.context, examples, loss, *_GRAPH_SCHEDULE, lambda done: progress("The graph", done))
    return network


def _sample(example: Example, chance: np.random.Generator) -> tuple[Array, Array]:
    """Rows, the more relevant the likelier, and what makes up for the rest in each one's score."""
    shares = example.facts.weight ** (1 / 3)
    chances = np.minimum(1, _SAMPLED * (shares / shares.sum() + 0.25 / len(shares)))
    chances[example.labels.is_known.numpy()] = 1
    rows = np.flatnonzero(chance.random(len(chances)) < chances)
    return rows, -0.7 * np.log(chances[rows])


def _descend(
    part: nn.Module,
    examples: Sequence[_Item],
    loss_of: Callable[[nn.Module, _Item], Tensor],
    epochs: int,
    batch: int,
    rate: float,
    on_epoch: Callable[[float], None],
) -> None:
    optimizer = torch.optim.AdamW(part.parameters(), rate, weight_decay=_DECAY, fused=True)
    steps = epochs * -(-len(examples) // batch)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: 1 - step / steps)
    part.train()
    for epoch in range(epochs):
        for indices in torch.randperm(len(examples)).split(batch):
            optimizer.zero_grad()
            torch.stack([loss_of(part, examples[index]) for index in indices.tolist()]).sum().backward()
            nn.utils.clip_grad_norm_(part.parameters(), 7.0)
            optimizer.step()
            schedule.step()
        on_epoch((epoch + 1) / epochs)
    part.eval()
