"""A file's name may be any bytes. Every other argument must be text, or it could be neither found nor stored."""

import os
import sys
from typing import Any

import click

_PATHS = ("paths", "location", "destination", "archives")


class _Text(click.ParamType):
    name = "text"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        text = click.STRING.convert(value, param, ctx)
        try:
            text.encode()
        except UnicodeEncodeError as error:
            byte, encoding = os.fsencode(text[error.start]).hex(), sys.getfilesystemencoding().upper()
            self.fail(f"it is not {encoding}: character {error.start + 1} is the byte 0x{byte}", param, ctx)
        return text


def taking_only_text(command: click.Command) -> click.Command:
    for parameter in command.params:
        if parameter.type is click.STRING and parameter.name not in _PATHS:
            parameter.type = _Text()
    for inner in command.commands.values() if isinstance(command, click.Group) else ():
        taking_only_text(inner)
    return command
