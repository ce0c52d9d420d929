"""Timelines for topics with references, under the news-tls protocol, by weights that never saw the topic.

    python -m benchmarks.timelines data/timelines --output DIR

It writes DIR/METHOD/DATASET/TOPIC.jsonl. Archives and weights are kept in DIR/cache: delete `archives` there after
a change to the indexer, and `weights` after any change to what is trained.
"""

import argparse
import functools
import json
import random
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
import torch

from benchmarks.timeline_scores import MEASURES, score_folder
from summarizer.corpus import no_progress
from summarizer.timeline import datewise
from summarizer.timeline.hetertls.training import Recipe, train
from summarizer.weights import SHIPPED, weights_file
from tasks.archive import Archive
from tasks.requests import TimelineRequest
from tasks.summaries.timelines import gather, timeline
from tasks.training.examples import Examples, topic_archive, topic_examples
from tasks.training.topics import Reference, Topic, find_topics

FOLDS = 3
MARGIN_DAYS = {"entities": 7}
CPU = torch.device("cpu")


@dataclass(frozen=True)
class Method:
    """`weights` names the training that it uses. With `labelled`, half of the dates are pinned or rejected."""

    weights: str
    recipe: Recipe = field(default_factory=Recipe)
    labelled: bool = False


METHODS = {
    "hetertls": Method("hetertls"),
    "datewise": Method("datewise"),
    "half-labelled": Method("hetertls", labelled=True),
}
ABLATIONS = {
    "transformer": Method("transformer", Recipe(encoder="transformer")),
    "no-attention": Method("no-attention", Recipe(rounds=0)),
    "learned-apart": Method("learned-apart", Recipe(low_rank=0)),
    "features-only": Method("features-only", Recipe(joint_epochs=0)),
}


class Benchmark:
    def __init__(self, data: Path, output: Path, is_shipped: bool = False) -> None:
        self.topics, self.output, self.is_shipped = find_topics([data]), output, is_shipped
        self.archive = functools.cache(self._archive)
        self.examples = functools.cache(self._examples)

    def run(self, name: str, method: Method, seed: int) -> Path:
        folder = self.output / (f"{name}-seed{seed}" if seed else name)
        for number, topic in enumerate(self.topics):
            weights, store = self._weights(method, seed, number % FOLDS), self.archive(number).store
            lines = []
            for request in self._requests(number, method, seed):
                entries = timeline(request, store, no_progress, weights).entries
                lines.append(json.dumps([[entry.date, [quote.text for quote in entry.sentences]] for entry in entries]))
            path = folder / topic.folder.parent.name / f"{topic.folder.name}.jsonl"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text("\n".join(lines) + "\n")
        return folder

    def _requests(self, number: int, method: Method, seed: int) -> Iterator[TimelineRequest]:
        topic = self.topics[number]
        for reference in topic.references:
            request = replace(topic.request(reference, _margin(topic)), encoder=method.recipe.encoder, device="cpu")
            if method.weights == "datewise":
                request = replace(request, method="datewise")
            yield self._half_labelled(request, reference, number, seed) if method.labelled else request

    def _half_labelled(self, request: TimelineRequest, reference: Reference, number: int, seed: int) -> TimelineRequest:
        evidence, _ = gather(request, self.archive(number).store)
        dates = [evidence.period(date) for date in range(len(evidence.slots))]
        told = random.Random(f"{seed} {request.query}").sample(dates, len(dates) // 2)
        pins, rejects = (tuple(date.iso for date in told if (date in reference) == is_in) for is_in in (True, False))
        return replace(request, pins=pins, rejects=rejects)

    def _weights(self, method: Method, seed: int, fold: int) -> Path:
        if self.is_shipped:
            return SHIPPED
        folder = self.output / "cache" / "weights" / f"{method.weights}-seed{seed}-fold{fold}"
        encoder = method.recipe.encoder
        path = weights_file("datewise" if method.weights == "datewise" else encoder, folder)
        if not path.exists():
            others = [number for number in range(len(self.topics)) if number % FOLDS != fold]
            references = [made for number in others for made in self.examples(number, encoder)]
            folder.mkdir(parents=True, exist_ok=True)
            if method.weights == "datewise":
                datewise.save_weights(datewise.fit(made.datewise for made in references), path)
            else:
                examples = [example for made in references for example in made.hetertls]
                train(examples, replace(method.recipe, seed=seed), CPU)[0].save(path)
        return folder

    def _archive(self, number: int) -> Archive:
        topic = self.topics[number]
        return topic_archive(topic, self.output / "cache" / "archives" / topic.folder.parent.name / topic.folder.name)

    def _examples(self, number: int, encoder: str) -> list[Examples]:
        topic = self.topics[number]
        return list(topic_examples(topic, self.archive(number), encoder, CPU, _margin(topic)))


def _margin(topic: Topic) -> int:
    return MARGIN_DAYS.get(topic.folder.parent.name, 0)


def _scores(dataset: Path, runs: list[Path]) -> str:
    scores = [score_folder(dataset, run / dataset.name) for run in runs]
    table = np.array([[score[measure] for measure in MEASURES] for score in scores])
    return "  ".join(
        f"{measure} {column.mean():.4f}" + (f" ({column.min():.4f} to {column.max():.4f})" if len(runs) > 1 else "")
        for measure, column in zip(MEASURES, table.T, strict=True)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--methods", nargs="*", choices=[*METHODS, *ABLATIONS], default=["hetertls", "datewise"])
    parser.add_argument("--ablations", action="store_true", help="also run every ablation, with one seed")
    parser.add_argument("--seeds", type=int, default=1)
    parser.add_argument("--shipped", action="store_true", help="train nothing: for topics that no weights have seen")
    arguments = parser.parse_args()
    benchmark = Benchmark(arguments.data, arguments.output, arguments.shipped)
    for name in [*arguments.methods, *(ABLATIONS if arguments.ablations else ())]:
        seeds = range(1 if name == "datewise" or name in ABLATIONS else arguments.seeds)
        runs = [benchmark.run(name, (METHODS | ABLATIONS)[name], seed) for seed in seeds]
        for dataset in sorted({topic.folder.parent for topic in benchmark.topics}):
            print(f"{name:14} {dataset.name:9} {_scores(dataset, runs)}", flush=True)


if __name__ == "__main__":
    main()
