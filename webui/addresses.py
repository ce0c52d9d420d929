"""Records that are read from an address's query string, and written back to one."""

import dataclasses
import functools
import re
from typing import Any, ClassVar, Self, get_origin

import msgspec
from flask import url_for
from werkzeug.datastructures import MultiDict

from indexer.errors import InputError
from tasks.options import Option, options_of
from tasks.typed_dates import typed_date

_SHORT_NAMES = {"query": "q", "query_a": "a", "query_b": "b", "swaps": "swap"}
_DATES = ("from", "to", "pin", "reject")
_fields = functools.cache(msgspec.structs.fields)  # It reads type hints anew each time, and a page has many links.


class Parameters(msgspec.Struct, frozen=True, rename=_SHORT_NAMES):
    carrier: ClassVar[str] = "address"  # What an error calls the thing that gave them.
    options: ClassVar[dict[str, Option]] = {}  # The declarations of those that are a request's options.

    @classmethod
    def read(cls, arguments: MultiDict[str, str]) -> Self:
        """A field that a form left empty has its default."""
        given: dict[str, Any] = {}
        for field in _fields(cls):
            if values := list(filter(str.strip, arguments.getlist(field.encode_name))):
                if field.encode_name in _DATES:
                    values = [typed_date(value, field.encode_name) for value in values]
                given[field.encode_name] = (
                    list(dict.fromkeys(values)) if get_origin(field.type) is tuple else values[-1]
                )
        try:
            return msgspec.convert(given, cls, strict=False)
        except msgspec.ValidationError as error:
            raise invalid(cls.carrier, error) from None


class View(Parameters, frozen=True):
    """All that decides what one page shows, so that a link to it shows the same."""

    endpoint: ClassVar[str]

    def but(self, **changes: Any) -> Self:
        return msgspec.structs.replace(self, **changes)

    def url(self, **extra: Any) -> str:
        return url_for(self.endpoint, **self.arguments(), **extra)

    def fields(self, *without: str) -> list[tuple[str, str]]:
        """What a form must carry, hidden, to keep the rest of the view as it is."""
        kept = ((name, value) for name, value in self.arguments().items() if name not in without)
        return [(name, str(one)) for name, value in kept for one in (value if isinstance(value, tuple) else [value])]

    def arguments(self) -> dict[str, Any]:
        """Defaults are left out, so that addresses stay short."""
        values = zip(_fields(type(self)), msgspec.structs.astuple(self), strict=True)
        return {field.encode_name: value for field, value in values if value != field.default}


def parameters_for(request_class: type) -> Any:
    """A record of a request's queries, which an address may leave out, and of the options that the site takes."""
    options = options_of(request_class)
    queries = [(field.name, str, "") for field in dataclasses.fields(request_class) if field.name not in options]
    offered = [
        (name, option.type, msgspec.field(default=option.default, name=option.address_name))
        for name, option in options.items()
        if option.in_address
    ]
    name = f"{request_class.__name__}Parameters"
    return msgspec.defstruct(name, [*queries, *offered], bases=(Parameters,), namespace={"options": options})


def invalid(what: str, error: msgspec.DecodeError) -> InputError:
    problem = re.sub(r" - at `\$\.?(.*)`", r", in `\1`", str(error)).replace("Invalid enum value", "Unknown choice")
    return InputError(f"The {what} is not valid. {problem}")
