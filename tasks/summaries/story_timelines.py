"""From a story to its timeline, by HeterTLS."""

from pathlib import Path

from summarizer.corpus import Progress
from summarizer.devices import on_device
from summarizer.events.reports import Reports
from summarizer.evidence.dated import Evidence
from summarizer.timeline.entries import Pick
from summarizer.timeline.hetertls.stories.extraction import pick_entries
from summarizer.timeline.hetertls.stories.judgement import Judgement, judge
from summarizer.timeline.options import Options
from tasks.requests import TimelineRequest
from tasks.search.recent import Recent

_recent: Recent[tuple[Judgement | None, list[str]]] = Recent(2)


def pick_events(
    evidence: Evidence, options: Options, request: TimelineRequest, weights: Path, progress: Progress
) -> tuple[list[Pick], list[str]]:
    """And notes. An edit has the same evidence, and so only picks again."""

    def judged() -> tuple[Judgement | None, list[str]]:
        if not len(reports := Reports(evidence)):
            return None, []
        return on_device(request.device, lambda device: judge(reports, weights, request.kernel, device, progress))

    key = (evidence, weights, weights.stat().st_mtime_ns, request.kernel, request.device)
    judgement, notes = _recent.get(key, judged)
    return pick_entries(judgement, options) if judgement else [], notes
