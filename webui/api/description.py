"""The OpenAPI description, made from the operations' signatures."""

import dataclasses
import inspect
import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from importlib.metadata import version
from types import UnionType
from typing import Any, get_args

import msgspec
from flask import Response

from indexer.readers.options import ROLES
from summarizer.exports import MEDIA_TYPES, formats_for
from tasks.options import Option, options_of
from tasks.requests import DATE_ORDERS
from webui.api.records import Refusal, TimelineJs
from webui.api.routing import Operation

Json = dict[str, Any]

_PATH_PARAMETER = re.compile(r"<(\w+)>")
_UPLOAD_FORM = {
    "type": "object",
    "required": ["files"],
    "properties": {
        "files": {"type": "array", "items": {"type": "string", "contentMediaType": "application/octet-stream"}},
        "collection": {"type": "string"},
        "date_order": {"enum": DATE_ORDERS},
        "language": {"type": "string", "description": "The language of articles whose file names none."},
        "roles": {"type": "string", "description": f"A JSON object from columns to their roles: {', '.join(ROLES)}."},
        "replace": {"type": "boolean", "description": "Drop the earlier version of an article that is corrected."},
    },
}


def describe(operations: Sequence[Operation]) -> Json:
    components: Json = {}
    paths: defaultdict[str, Json] = defaultdict(dict)
    for operation in operations:
        path = "/api" + _PATH_PARAMETER.sub(r"{\1}", operation.rule)
        paths[path][operation.method.lower()] = _operation(operation, components)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Timeloom", "version": version("timeloom")},
        "security": [{}, {"token": []}],
        "paths": paths,
        "components": {"schemas": components, "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
    }


def _operation(operation: Operation, components: Json) -> Json:
    def content(*types: Any) -> Json:
        schemas, used = msgspec.json.schema_components(types, ref_template="#/components/schemas/{name}")
        components.update(used)
        return {"application/json": {"schema": schemas[0] if len(schemas) == 1 else {"anyOf": schemas}}}

    answers = get_args(operation.answer) if isinstance(operation.answer, UnionType) else (operation.answer,)
    formats = (
        [*dict.fromkeys(name for answer in answers for name in formats_for(answer))] if Response in answers else []
    )
    files: Json = {MEDIA_TYPES[name]: {} for name in formats}
    records = [answer for answer in answers if answer is not Response]
    records += [TimelineJs] if "timelinejs" in formats else []
    described: Json = {
        "operationId": operation.function.__name__,
        "summary": inspect.getdoc(operation.function),
        "parameters": _parameters(operation, formats),
        "responses": {
            str(operation.status): {
                "description": "Success",
                "content": files | content(*records),
            },
            "default": {"description": "A refusal", "content": content(Refusal)},
        },
    }
    if operation.body:
        described["requestBody"] = {"required": True, "content": content(operation.body)}
        _tighten(components[operation.body.__name__], operation.body)
    elif operation.rule.startswith("/uploads"):
        described["requestBody"] = {"required": True, "content": {"multipart/form-data": {"schema": _UPLOAD_FORM}}}
    return described


def _tighten(schema: Json, body: Any) -> None:
    """By all that a body is refused for, as far as a schema can say it."""
    schema["additionalProperties"] = False
    for name, option in options_of(body).items():
        schema["properties"][name] |= _option_schema(option)
    for field in dataclasses.fields(body):
        if field.type == datetime | None:
            schema["properties"][field.name]["format"] = "date-time"


def _option_schema(option: Option) -> Json:
    """What its type and its default do not say."""
    allowed: Json = {"enum": option.choices} if option.choices else {}
    if option.most:
        allowed |= {"minimum": 1, "maximum": option.most}
    if option.is_repeated:
        allowed = {"items": {"type": "string"} | allowed}
    return {"description": option.help} | allowed


def _parameters(operation: Operation, formats: list[str]) -> list[Json]:
    described = [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
        for name in _PATH_PARAMETER.findall(operation.rule)
    ]
    for field in msgspec.structs.fields(operation.parameters) if operation.parameters else ():
        (schema,), enums = msgspec.json.schema_components([field.type])
        schema = {"enum": formats} if field.name == "format" else next(iter(enums.values()), schema)
        schema |= {"pattern": r"\S"} if field.required else {}  # A blank one counts as left out.
        if option := operation.parameters.options.get(field.name):
            schema |= _option_schema(option)
        default = {} if field.required or not field.default else {"default": field.default}
        described.append(
            {"name": field.encode_name, "in": "query", "required": field.required, "schema": schema | default}
        )
    return described
