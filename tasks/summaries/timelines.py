"""From a request to a timeline."""

from dataclasses import replace
from pathlib import Path

from indexer.errors import ModelError
from indexer.periods import Period
from indexer.stores.protocol import Store
from summarizer.corpus import Progress
from summarizer.devices import on_device
from summarizer.evidence.dated import Evidence
from summarizer.evidence.scale import choose_scale
from summarizer.results.timeline import Timeline
from summarizer.timeline import datewise
from summarizer.timeline.entries import Pick, assemble
from summarizer.timeline.options import Options
from summarizer.weights import weights_file
from tasks.requests import TimelineRequest, bounds
from tasks.search.retrieval import sub_corpus
from tasks.search.stories.question import has_words
from tasks.search.stories.story import Story, find_story

_MOST_SENTENCES = 60_000


def timeline(request: TimelineRequest, store: Store, progress: Progress, weights: Path | None = None) -> Timeline:
    """`weights` is a folder that training has written, in place of the usual one."""
    path = weights_file("datewise" if request.method == "datewise" else request.encoder, weights)
    if not path.is_file():
        raise ModelError(f"There are no weights at {path}: make them with `timeloom train`, or unset TIMELOOM_WEIGHTS")
    progress("Finding the articles", 0.0)
    story = None
    if request.seeks_story and has_words(request.query):
        story = find_story(
            store, request.query, bounds(request.start, request.end), request.drop_terms, request.drop_articles
        )
    evidence, options = gather(request, store, story)
    progress("Weighing the dates", 0.4)
    picks: list[Pick] = []
    device_notes: list[str] = []
    if len(evidence.slots) and request.method == "datewise":
        picks = datewise.pick_entries(evidence, options, datewise.load_weights(path))
    elif len(evidence.slots):
        from summarizer.timeline.hetertls.summarize import pick_entries

        picks, device_notes = on_device(
            request.device, lambda device: pick_entries(evidence, options, path, request.kernel, device, progress)
        )
    made = assemble(evidence, options, request.method, picks, [*evidence.corpus.advice, *device_notes])
    return replace(made, story=story and story.reading)


def gather(request: TimelineRequest, store: Store, story: Story | None = None) -> tuple[Evidence, Options]:
    corpus = (
        story.corpus(_MOST_SENTENCES)
        if story
        else sub_corpus(store, request.query, bounds(request.start, request.end), _MOST_SENTENCES)
    )
    pins, rejects = (tuple(map(Period.parse, dates)) for dates in (request.pins, request.rejects))
    evidence = Evidence(corpus, choose_scale(corpus, request.precision))
    return evidence, Options(request.dates, request.sentences, pins, rejects)
