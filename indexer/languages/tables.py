"""A language's tables: TOML files in its folder, each checked against a struct that explains its keys."""

from importlib import resources
from importlib.resources.abc import Traversable
from typing import TypeVar

import msgspec


class Table(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A key that is left out keeps its default, and a misspelt one is refused."""


T = TypeVar("T", bound=Table)


def has(package: str, name: str) -> bool:
    return _file(package, name).is_file()


def load(package: str, name: str, shape: type[T]) -> T:
    """`name`.toml in a language's package. With no such file, the table is empty."""
    file = _file(package, name)
    try:
        return msgspec.toml.decode(file.read_bytes(), type=shape) if file.is_file() else shape()
    except msgspec.MsgspecError as error:
        raise ValueError(f"{file}: {error}") from error


def _file(package: str, name: str) -> Traversable:
    return resources.files(package) / f"{name}.toml"
