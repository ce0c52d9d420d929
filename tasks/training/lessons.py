"""From topics with reference timelines to a folder of weights."""

import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from indexer.errors import InputError
from indexer.records import Trouble
from summarizer.arrays import Array
from summarizer.corpus import Progress, no_progress
from summarizer.devices import choose_device, on_device
from summarizer.evidence.dated import Evidence
from summarizer.timeline import datewise
from summarizer.timeline.hetertls.training import Example, Recipe, make_example, train
from summarizer.weights import weights_file
from tasks.archive import Archive
from tasks.summaries.timelines import gather
from tasks.training.topics import Topic, find_topics

if TYPE_CHECKING:
    import torch

_FEW_ARTICLES = 60


class Lesson(NamedTuple):
    """What one reference timeline teaches each method."""

    hetertls: list[Example]
    datewise: tuple[Array, Array]


def train_weights(
    folders: Iterable[Path], output: Path, encoder: str, seed: int, device: str, progress: Progress = no_progress
) -> list[str]:
    """Write the weights of HeterTLS with this encoder, and of DATEWISE. Returns notes for the user."""
    topics, encoding_device = find_topics(folders), choose_device(device)
    try:
        output.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot make the folder {output}: {error.strerror}") from None
    lessons: list[Lesson] = []
    for number, topic in enumerate(topics):
        progress(f"Reading {topic.folder.name}", number / len(topics))
        with tempfile.TemporaryDirectory() as folder, topic_archive(topic, Path(folder)) as archive:
            lessons += topic_lessons(topic, archive, encoder, encoding_device)
    if not lessons:
        raise InputError("No article matches its topic's keywords and dates, so there is nothing to learn from")
    datewise.save_weights(datewise.fit(lesson.datewise for lesson in lessons), weights_file("datewise", output))
    examples, recipe = [example for lesson in lessons for example in lesson.hetertls], Recipe(encoder, seed)
    (network, losses), notes = on_device(device, lambda chosen: train(examples, recipe, chosen, progress))
    network.save(weights_file(encoder, output))
    stages = {"the heads alone": losses[: recipe.head_epochs], "the whole network": losses[recipe.head_epochs :]}
    return notes + [f"For {name}, the loss went from {run[0]:.3f} to {run[-1]:.3f}." for name, run in stages.items()]


def topic_archive(topic: Topic, folder: Path) -> Archive:
    archive = Archive(folder)
    report = archive.ingest(topic.articles)
    if failure := next((notice for notice in report.notices if notice.trouble is Trouble.FAILED), None):
        archive.close()
        raise InputError(f"Cannot read {failure.place}: {failure.message}")
    return archive


def topic_lessons(
    topic: Topic, archive: Archive, encoder: str, device: "torch.device", margin_days: int = 0
) -> Iterator[Lesson]:
    """Each reference teaches HeterTLS twice: with all the articles, and with as few as a small archive has."""
    # References of one topic share their articles, so together they count for less than as many topics would.
    weight = max(1, len(topic.references)) ** -0.5
    for number, reference in enumerate(topic.references):
        whole, options = gather(topic.request(reference, margin_days), archive.store)
        step = max(2, len(whole.corpus.articles) // _FEW_ARTICLES)
        thinned = Evidence(replace(whole.corpus, articles=whole.corpus.articles[number % step :: step]), whole.scale)
        examples = (make_example(e, options, reference, encoder, device) for e in (whole, thinned) if len(e.slots))
        if found := [example._replace(weight=weight) for example in examples if example]:
            labels = np.isin(whole.slots, [period.first for period in reference])
            yield Lesson(found, (datewise.date_features(whole), labels))
