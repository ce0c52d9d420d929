"""An operation's signature is its contract: it parses the request, and is the source of the OpenAPI description."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar, get_type_hints

import msgspec
from flask import Blueprint, Response, request

from indexer.errors import InputError
from summarizer.results.base import Result
from webui.addresses import invalid

Function = TypeVar("Function", bound=Callable[..., Any])

api = Blueprint("api", __name__, url_prefix="/api")


@dataclass(frozen=True)
class Operation:
    """`parameters` is the record in the query string, `body` the one in the JSON body, and `answer` what comes back."""

    method: str
    rule: str
    status: int
    function: Callable[..., Any]
    parameters: Any
    body: Any
    answer: Any

    def respond(self, **arguments: Any) -> Response:
        if self.parameters:
            arguments["parameters"] = self.parameters.read(request.args)
        if self.body:
            arguments["body"] = _read_body(self.body)
        answer = self.function(**arguments)
        if isinstance(answer, Response):
            return answer
        answer = answer.to_dict() if isinstance(answer, Result) else answer
        return Response(msgspec.json.encode(answer), self.status, mimetype="application/json")


OPERATIONS: list[Operation] = []


def operation(method: str, rule: str, status: int = 200) -> Callable[[Function], Function]:
    def register(function: Function) -> Function:
        hints = get_type_hints(function)
        found = Operation(method, rule, status, function, hints.get("parameters"), hints.get("body"), hints["return"])
        OPERATIONS.append(found)
        api.add_url_rule(rule, function.__name__, found.respond, methods=[method])
        return function

    return register


def _read_body(record: Any) -> Any:
    if not request.is_json:
        raise InputError("Send the body as JSON, with the header `Content-Type: application/json`")
    try:
        fields = msgspec.json.Decoder(dict[str, Any], float_hook=_number).decode(request.get_data())
        if unknown := sorted(fields.keys() - record.__match_args__):
            raise InputError(f"The body has no field {unknown[0]!r}: its fields are {', '.join(record.__match_args__)}")
        return msgspec.convert(fields, record)
    except msgspec.DecodeError as error:
        raise invalid("body", error) from None
    except (RecursionError, UnicodeDecodeError):
        raise InputError("The body is nested too deeply, or is not UTF-8") from None


def _number(written: str) -> int | float:
    """To JSON Schema, and so to the description, 2.0 is an integer."""
    number = float(written)
    return int(number) if number.is_integer() else number
