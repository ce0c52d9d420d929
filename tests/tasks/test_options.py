"""An option that is declared on a request reaches every interface, under its own names."""

import inspect
import pydoc
from dataclasses import dataclass

import click
import pytest
from click.testing import CliRunner
from werkzeug.datastructures import MultiDict

from indexer.errors import InputError
from tasks.options import option, options_of, takes_options
from tasks.requests import ComparisonRequest, TimelineRequest
from timeloom import Archive
from timeloom.cli import common
from timeloom.cli.compare import compare
from timeloom.cli.timeline import timeline
from webui.addresses import parameters_for
from webui.api.description import describe
from webui.api.routing import Operation
from webui.views import ComparisonView, TimelineView


@dataclass(frozen=True)
class Extended(TimelineRequest):
    """With two options that no other file knows."""

    tone: str = option("plain", "How it sounds.", choices=("plain", "grand"))
    skip_words: tuple[str, ...] = option((), "A word to skip.", short="skip_word", metavar="WORD")


def test_a_new_option_is_checked():
    assert Extended("flood").tone == "plain"
    with pytest.raises(InputError, match="The tone must be one of plain, grand, not 'loud'"):
        Extended("flood", tone="loud")


def test_a_new_option_is_a_flag():
    command = click.command()(common.request_options(Extended)(lambda **options: Extended("flood", **options)))
    assert command([], standalone_mode=False) == Extended("flood")
    given = command(["--tone", "grand", "--skip-word", "a", "--skip-word", "b"], standalone_mode=False)
    assert given == Extended("flood", tone="grand", skip_words=("a", "b"))
    assert "--tone [plain|grand] How it sounds." in " ".join(CliRunner().invoke(command, ["--help"]).output.split())


def test_a_new_option_is_read_from_an_address():
    read = parameters_for(Extended).read(MultiDict([("q", "flood"), ("skip_word", "a"), ("skip_word", "b")]))
    assert (read.query, read.tone, read.skip_words) == ("flood", "plain", ("a", "b"))


def test_a_new_option_is_described_for_the_api():
    description = describe([Operation("POST", "/extended", 202, lambda body: {}, None, Extended, dict)])
    described = description["components"]["schemas"]["Extended"]["properties"]
    assert described["tone"] == {
        "type": "string", "default": "plain", "enum": ("plain", "grand"), "description": "How it sounds.",
    }  # fmt: skip
    assert described["skip_words"]["type"] == "array"
    assert (described["dates"]["minimum"], described["dates"]["maximum"]) == (1, 500)


def test_a_new_option_shows_in_help():
    shown = pydoc.render_doc(takes_options(Extended)(lambda query, **options: None))
    assert "tone: str = 'plain'" in shown
    assert "tone: How it sounds. One of plain, grand." in shown


@pytest.mark.parametrize(
    ("request_class", "method", "command", "view"),
    [
        (TimelineRequest, Archive.timeline, timeline, TimelineView),
        (ComparisonRequest, Archive.compare, compare, ComparisonView),
    ],
)
def test_every_interface_has_each_option_with_its_default(request_class, method, command, view):
    flags = {parameter.name: parameter for parameter in command.params}
    for name, declared in options_of(request_class).items():
        assert inspect.signature(method).parameters[name].default == flags[name].default == declared.default
        assert getattr(view(), name) == declared.default if declared.in_address else not hasattr(view(), name)


def test_python_takes_one_value_or_several_for_a_repeated_option(flood_archive):
    made = [
        flood_archive.timeline("flood", method="datewise", pins=pins) for pins in ("2019-07-07", iter(["2019-07-07"]))
    ]
    assert made[0] == made[1]
    assert "7 July 2019" in made[0].notes[0]


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"date": 5}, TypeError, "unexpected keyword argument 'date'"),
        ({"dates": 501}, InputError, "The number of dates must be from 1 to 500, not 501"),
        ({"sentences": None}, InputError, "The number of sentences must be from 1 to 20, not None"),
        ({"method": None}, InputError, "The method must be one of hetertls, datewise, not None"),
    ],
)
def test_python_refuses_a_bad_option(archive, options, error, message):
    with pytest.raises(error, match=message):
        archive.timeline("flood", **options)
