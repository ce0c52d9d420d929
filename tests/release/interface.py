"""The public interface as plain lines, one promise a line. `python -m tests.release.interface` prints them."""

import dataclasses
import inspect
import re
import tempfile
import typing
from pathlib import Path

import click
import msgspec

import timeloom
from indexer.ingest_report import IngestReport
from indexer.periods import Period
from indexer.records import IndexedArticle
from tasks.documents.saved import SavedSummary, SavedWork, VersionSummary
from tasks.documents.updates import Update
from tasks.upkeep.info import ArchiveInfo
from timeloom.cli import main
from webui import views
from webui.api.description import describe
from webui.api.routing import OPERATIONS
from webui.app import create_app
from webui.count_view import CountView
from webui.name_views import NamesView, NameView
from webui.settings import Settings

ROOT = Path(__file__).parents[2]

_PACKAGES = ("indexer", "summarizer", "tasks", "timeloom", "webui")
_INTERNAL = {"Archive.store", "Archive.jobs"}
_RETURNED = (
    ArchiveInfo,
    IndexedArticle,
    IngestReport,
    SavedSummary,
    Update,
    VersionSummary,
)  # By `Archive`, though `timeloom` need not export them.
_DUNDERS = ("__init__", "__enter__", "__exit__", "_repr_html_")


def lines():
    return sorted({*_python(), *_commands(), *(f"variable {name}" for name in variables()), *_pages(), *_api()})


def commands():
    context = click.Context(main)
    return {name: main.get_command(context, name) for name in main.list_commands(context)}


def variables():
    sources = (path.read_text(encoding="utf-8") for package in _PACKAGES for path in (ROOT / package).rglob("*.py"))
    return {name for source in sources for name in re.findall(r"\bTIMELOOM_[A-Z_]+", source)}


def _python():
    exported = [getattr(timeloom, name) for name in timeloom.__all__]
    for kind in exported:
        yield f"python timeloom.{kind.__name__}"
        if issubclass(kind, Exception):
            yield from (f"python {kind.__name__} is a {parent.__name__}" for parent in kind.__mro__[1:-3])
        else:
            yield from _members(kind)
    yield from (f"python QueryError.{name}" for name in vars(timeloom.QueryError("problem", "query", 0)))
    yield from (f"python ConflictError.{name}" for name in vars(timeloom.ConflictError("problem", 1)))
    yield from _members(SavedWork)
    for kind in (*exported, *_RETURNED):
        yield from _fields(kind)


def _members(kind):
    """A line for each parameter, so that a new one is only an addition."""
    for member, value in inspect.getmembers(kind):
        name = f"{kind.__name__}.{member}"
        is_public = not member.startswith("_") or (member in _DUNDERS and not _is_record_maker(kind, member))
        if not is_public or name in _INTERNAL:
            continue
        if not inspect.isroutine(value):
            yield f"python {name}"
            continue
        yield f"python {name}()"
        parameters = [found for found in inspect.signature(value).parameters.values() if found.name != "self"]
        for place, parameter in enumerate(parameters, 1):
            yield f"python {name}() takes {_parameter(parameter, place)}"


def _is_record_maker(kind, member):
    return member == "__init__" and (dataclasses.is_dataclass(kind) or kind is SavedWork)


def _parameter(parameter, place):
    if parameter.kind is parameter.VAR_POSITIONAL:
        return "any number of arguments"
    default = getattr(parameter.default, "__name__", repr(parameter.default))
    words = parameter.name if parameter.default is parameter.empty else f"{parameter.name}={default}"
    return words if parameter.kind is parameter.KEYWORD_ONLY else f"{words} as argument {place}"


def _fields(kind):
    """Of a record, and of the records within it."""
    if kind is Period:  # Its day numbers are the store's business.
        yield from (f"python Period.{name}" for name in ("iso", "words") if hasattr(Period.of(2010), name))
    elif dataclasses.is_dataclass(kind) or hasattr(kind, "_fields"):
        for name, hint in typing.get_type_hints(kind).items():
            yield f"python {kind.__name__}.{name}"
            yield from _fields(hint)
    for inner in typing.get_args(kind):
        yield from _fields(inner)


def _commands():
    groups = commands()
    inner = {
        f"{group} {name}": found for group, of in groups.items() for name, found in getattr(of, "commands", {}).items()
    }
    for name, command in (groups | inner).items():
        yield f"command {name}"
        for place, parameter in enumerate(command.params, 1):
            is_option = isinstance(parameter, click.Option)
            for flag in parameter.opts if is_option else [f"argument {place}"]:
                traits = {"required": parameter.required, "repeated": parameter.multiple or parameter.nargs == -1}
                yield " ".join([f"command {name} {flag}", *(f"({trait})" for trait, has in traits.items() if has)])
                yield from (f"command {name} {flag} {choice}" for choice in getattr(parameter.type, "choices", ()))


def _pages():
    with tempfile.TemporaryDirectory() as folder, timeloom.Archive(folder, create=True) as archive:
        rules = {rule.endpoint: rule for rule in create_app(archive, Settings()).url_map.iter_rules()}
    for rule in rules.values():
        yield from (f"route {method} {rule}" for method in rule.methods - {"HEAD", "OPTIONS"})
    for view in (views.SearchView, views.TimelineView, views.ComparisonView, NamesView, NameView, CountView):
        yield from (f"route GET {rules[view.endpoint]}?{field.encode_name}" for field in msgspec.structs.fields(view))


def _api():
    """The exports and the command line give the same records as the API, so these are their JSON keys too."""
    description = describe(OPERATIONS)
    for path, operations in description["paths"].items():
        for method, operation in operations.items():
            route = f"route {method.upper()} {path.translate(str.maketrans('{}', '<>'))}"
            yield from (f"{route}?{found['name']}" for found in operation["parameters"] if found["in"] == "query")
            yield from (f"{route} takes {name}" for name in _records(operation.get("requestBody")))
            for status, response in operation["responses"].items():
                if status != "default":
                    yield from (f"{route} gives {status} {name}" for name in _records(response) or ["JSON"])
    for name, schema in description["components"]["schemas"].items():
        yield from (f"json {name}.{key}: {_json_type(value)}" for key, value in schema.get("properties", {}).items())
        yield from (f"json {name} may be {value}" for value in schema.get("enum", ()))


def _records(described):
    return re.findall(r"#/components/schemas/(\w+)", str(described))


def _json_type(schema):
    if "anyOf" in schema:
        return " or ".join(sorted(map(_json_type, schema["anyOf"])))
    if inner := schema.get("items") or schema.get("additionalProperties"):
        return f"{schema['type']} of {_json_type(inner)}"
    return schema.get("type") or "".join(_records(schema)) or "string"


if __name__ == "__main__":
    print(*lines(), sep="\n")
