"""--merge and --unmerge, which `names` and `sources` share."""

from collections.abc import Callable

import click

from timeloom.cli import common, interrupts

Pair = tuple[str, str]


def options(noun: str) -> Callable[[common.Command], common.Command]:
    one = noun.upper()
    return common.together(
        click.option("--merge", nargs=2, metavar=f"{one} INTO", help=f"From now on, count and find {one} as INTO."),
        click.option("--unmerge", metavar=one, help=f"Undo the merge of {one}."),
    )


def are_asked(noun: str, query: str | None, merge: Pair | None, unmerge: str | None) -> bool:
    if sum(given is not None for given in (query, merge, unmerge)) > 1:
        raise click.UsageError(f"Give one of QUERY, --merge and --unmerge. A {noun} of several words needs quotes.")
    return merge is not None or unmerge is not None


def change(
    noun: str, merge: Pair | None, unmerge: str | None, join: Callable[[str, str], str], part: Callable[[str], None]
) -> None:
    interrupts.ignore()
    if merge:
        common.say(f"{merge[0]} now counts as {join(*merge)}")
    elif unmerge is not None:
        part(unmerge)
        common.say(f"{unmerge} is a {noun} of its own again")
