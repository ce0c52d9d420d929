"""From a topic's reference timelines to examples for the methods that take exact matches."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from indexer.errors import InputError
from indexer.records import Trouble
from summarizer.arrays import Array
from summarizer.evidence.dated import Evidence
from summarizer.timeline import datewise
from summarizer.timeline.hetertls.training import Example, make_example
from tasks.archive import Archive
from tasks.summaries.timelines import gather
from tasks.training.topics import Topic

if TYPE_CHECKING:
    import torch

_FEW_ARTICLES = 60


class Examples(NamedTuple):
    """What one reference timeline teaches each method."""

    hetertls: list[Example]
    datewise: tuple[Array, Array]


def topic_archive(topic: Topic, folder: Path) -> Archive:
    archive = Archive(folder)
    report = archive.ingest(topic.articles)
    if failure := next((notice for notice in report.notices if notice.trouble is Trouble.FAILED), None):
        archive.close()
        raise InputError(f"Cannot read {failure.place}: {failure.message}")
    return archive


def topic_examples(
    topic: Topic, archive: Archive, encoder: str, device: "torch.device", margin_days: int = 0
) -> Iterator[Examples]:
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
            yield Examples(found, (datewise.date_features(whole), labels))
