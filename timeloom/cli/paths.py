"""Wildcards in the names of files, which Windows' shells leave to the program."""

import glob
import os
from typing import Any

import click


class Paths(click.Argument):
    def type_cast_value(self, ctx: click.Context, value: Any) -> Any:
        if isinstance(value, tuple | list):
            value = tuple(path for written in value for path in _expanded(written))
        return super().type_cast_value(ctx, value)


def _expanded(written: str) -> list[str]:
    """A file that has this very name is meant, and what matches nothing is left for the command to report."""
    if os.path.lexists(written):
        return [written]
    pattern = os.path.expanduser(written).replace("[", "[[]")  # noqa: PTH111 - Only * and ? are wild, as on Windows.
    return sorted(glob.glob(pattern)) or [written]  # noqa: PTH207 - It may be absolute.
