"""What plain words get from a general archive.

    python -m benchmarks.stories data --output DIR

scores the shipped weights, which never saw a scored story. `--train` makes such weights anew in DIR/weights, with
the ablations', and scores them all. Archives and the training stories' articles are kept in DIR: delete `archives`
there after a change to the indexer, and `corpora` after one to retrieval.
"""

import argparse
import os
from collections.abc import Iterable
from pathlib import Path
from unittest import mock

from benchmarks.stories import measures
from benchmarks.stories.large import report_large
from benchmarks.stories.speed import report_speed
from benchmarks.stories.weights import ABLATIONS, FULL, train_all
from benchmarks.stories.workspace import Workspace

MEASURES = {
    "members": (measures.members, "current-events"),
    "landmarks": (measures.landmarks, "current-events"),
    "references": (measures.references, "current-events"),
    "us-outlets/references": (measures.references, "us-outlets"),
}
# Every third story of each file was not looked at until the method was fixed.
PARTS = {"all": (0, 1, 2), "watched": (0, 1), "unread": (2,)}


def report(label: str, workspace: Workspace, names: Iterable[str], part: str, **environment: str) -> None:
    for name in names:
        measure, archive_name = MEASURES[name]
        stories = [story for number, story in enumerate(workspace.lines(name)) if number % 3 in PARTS[part]]
        with workspace.archive(archive_name) as archive, mock.patch.dict(os.environ, environment):
            figures = "  ".join(f"{key} {round(value, 3)}" for key, value in measure(archive, stories).items())
        print(f"{label:14} {name:22} {figures}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--measures", nargs="*", choices=MEASURES, default=list(MEASURES))
    parser.add_argument("--part", choices=PARTS, default="all")
    parser.add_argument("--train", action="store_true", help="train anew, and score the ablations too")
    parser.add_argument("--words-alone", action="store_true", help="also score with no model at hand")
    parser.add_argument("--speed", action="store_true", help="also time the timelines")
    parser.add_argument("--large", action="store_true", help="also grow the largest stories to 20,000 articles")
    arguments = parser.parse_args()
    workspace, names, part = Workspace(arguments.data, arguments.output), arguments.measures, arguments.part
    if arguments.train:
        folders = train_all(workspace)
        report(FULL, workspace, names, part, TIMELOOM_WEIGHTS=str(folders[FULL]))
        of_timelines = [name for name in names if name != "members"]
        for ablation in ABLATIONS:
            report(ablation, workspace, of_timelines, part, TIMELOOM_WEIGHTS=str(folders[ablation]))
    else:
        report("shipped", workspace, names, part)
    if arguments.words_alone:
        report("words alone", workspace, names, part, TIMELOOM_MODEL=str(arguments.output / "no-model"))
    if arguments.speed:
        report_speed(workspace)
    if arguments.large:
        report_large(workspace)


if __name__ == "__main__":
    main()
