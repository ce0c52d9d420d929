import json
import shutil
import subprocess
import sys

import pytest
from safetensors.numpy import load_file, save_file

from summarizer.timeline import datewise
from summarizer.timeline.hetertls import graph
from summarizer.weights import SHIPPED, read_header, weights_file
from timeloom import ModelError

MODELS = {"hetertls": "cnn-lstm", "datewise": "datewise"}
each_method = pytest.mark.parametrize("method", MODELS)


@pytest.fixture
def own_weights(tmp_path, monkeypatch):
    """A copy of a method's shipped weights, in use, with another header."""

    def use(method, edit):
        path = weights_file(MODELS[method], shutil.copytree(SHIPPED, tmp_path / "weights"))
        header = edit(read_header(path))
        save_file(load_file(path), path, header and {"timeloom": json.dumps(header)})
        monkeypatch.setenv("TIMELOOM_WEIGHTS", str(path.parent))
        return path

    return use


def as_release_1_wrote_it(header):
    return {"format": "1", "design": header["design"]} if "design" in header else None


@each_method
@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda names: [*names[:-1], "echoes"], "they lack 'date/.*', and 'date/echoes' no longer exists"),
        (lambda names: names[::-1], "their order differs"),
    ],
)
def test_weights_for_other_features_are_refused(flood_archive, own_weights, method, change, message):
    def edit(header):
        header["features"]["date"] = change(header["features"]["date"])
        return header

    path = own_weights(method, edit)
    with pytest.raises(ModelError, match=message) as refusal:
        flood_archive.timeline("flood", method=method, match="exact")
    assert str(path) in str(refusal.value)


@each_method
def test_weights_from_release_1_still_load(flood_archive, own_weights, method):
    expected = flood_archive.timeline("flood", method=method, match="exact").entries
    own_weights(method, as_release_1_wrote_it)
    assert flood_archive.timeline("flood", method=method, match="exact").entries == expected


@each_method
def test_weights_from_release_1_are_refused_once_the_features_change(flood_archive, own_weights, monkeypatch, method):
    own_weights(method, as_release_1_wrote_it)
    features = graph.date_features
    monkeypatch.setattr(graph, "date_features", lambda *given: dict(reversed(features(*given).items())))
    monkeypatch.setattr(datewise, "FEATURES", datewise.FEATURES[::-1])
    with pytest.raises(ModelError, match=r"from Timeloom 1\.0, which had other features"):
        flood_archive.timeline("flood", method=method, match="exact")


@each_method
@pytest.mark.parametrize(
    ("fields", "message"), [({"format": "2"}, "format version 2: upgrade"), ({"features": 7}, "Cannot read")]
)
def test_a_newer_or_a_damaged_header_is_refused(flood_archive, own_weights, method, fields, message):
    own_weights(method, lambda header: header | fields)
    with pytest.raises(ModelError, match=message):
        flood_archive.timeline("flood", method=method, match="exact")


@each_method
def test_a_damaged_file_is_named(flood_archive, own_weights, method):
    own_weights(method, dict).write_text("not weights")
    with pytest.raises(ModelError, match=f"Cannot read the weights in .*{MODELS[method]}"):
        flood_archive.timeline("flood", method=method, match="exact")


def test_headers_are_read_without_torch():
    script = "import sys, summarizer.weights as w; w.read_header(w.weights_file('cnn-lstm')); print(*sys.modules)"
    assert "torch" not in subprocess.check_output([sys.executable, "-c", script], text=True).split()
