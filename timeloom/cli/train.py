from pathlib import Path

import click

from tasks.requests import TimelineRequest
from timeloom.cli import common


@click.command()
@click.argument("topics", nargs=-1, required=True, type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--output", required=True, type=click.Path(file_okay=False, path_type=Path), help="Folder of weights.")
@click.option("--seed", type=click.IntRange(0), default=0)
@common.request_options(TimelineRequest, "encoder", "device")
def train(topics: tuple[Path, ...], output: Path, encoder: str, seed: int, device: str) -> None:
    """Train weights on topics with reference timelines."""
    from tasks.training.lessons import train_weights

    with common.progress_bar() as progress:
        notes = train_weights(topics, output, encoder, seed, device, progress)
    for note in notes:
        common.note(note)
    common.say(f"Wrote the weights to {output}. Set TIMELOOM_WEIGHTS to that folder to use them.")
