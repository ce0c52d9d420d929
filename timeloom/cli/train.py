from pathlib import Path

import click

from summarizer.devices import explaining_missing_torch
from tasks.requests import TimelineRequest
from timeloom.cli import common, interrupts
from timeloom.cli.paths import Paths


@click.command()
@click.argument(
    "topics", cls=Paths, nargs=-1, required=True, type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@click.option("--output", required=True, type=click.Path(file_okay=False, path_type=Path), help="Folder of weights.")
@click.option("--seed", type=click.IntRange(0), default=0)
@click.option(
    "--stories",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Stories with reference timelines, to train the weights for stories too.",
)
@click.option(
    "--archive", "archives", multiple=True, metavar="FOLDER|URL", help="Where the stories' articles are. Repeatable."
)
@common.request_options(TimelineRequest, "encoder", "device")
def train(
    topics: tuple[Path, ...],
    output: Path,
    seed: int,
    stories: Path | None,
    archives: tuple[str, ...],
    encoder: str,
    device: str,
) -> None:
    """Train weights on topics and stories with reference timelines."""
    if stories and not archives:
        raise click.UsageError("--stories needs an --archive that has their articles.")
    if archives and not stories:
        raise click.UsageError("--archive needs --stories, a file of the stories to find in it.")
    with explaining_missing_torch():
        from tasks.training.weights import train_weights

    aftermath = f"Each file in {output} is whole, but some may be from an earlier training."
    with common.progress_bar() as progress, interrupts.leaving(aftermath):
        notes = train_weights(topics, output, encoder, seed, device, progress, stories, archives)
    for note in notes:
        common.note(note)
    common.say(f"Wrote the weights to {output}. Set TIMELOOM_WEIGHTS to that folder to use them.")
