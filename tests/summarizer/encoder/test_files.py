import hashlib
import shutil
from pathlib import Path

import pytest
from safetensors.numpy import load_file, save_file

from summarizer.encoder import load_encoder
from summarizer.encoder.files import MINILM, TOKENIZER, WEIGHTS, Model, ModelFile, is_at_hand, model_folder
from timeloom import ModelError

PINNED, OTHER = "a" * 40, "b" * 40
FILES = {TOKENIZER: b"the tokens", WEIGHTS: b"the weights"}


@pytest.fixture
def own_copy(tmp_path, monkeypatch):
    for name in FILES:
        shutil.copyfile(model_folder() / name, tmp_path / name)
    monkeypatch.setenv("TIMELOOM_MODEL", str(tmp_path))
    return tmp_path


@pytest.fixture
def small_model(tmp_path, monkeypatch):
    """A model whose cache is in `tmp_path`, with no network."""
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    files = tuple(ModelFile(name, len(data), hashlib.sha256(data).hexdigest()) for name, data in FILES.items())
    return Model(f"tests/{tmp_path.name}", PINNED, files, "TIMELOOM_TEST_MODEL")


def cache(folder, revision, files):
    root = folder / f"models--tests--{folder.name}"
    (snapshot := root / "snapshots" / revision).mkdir(parents=True)
    (root / "refs").mkdir()
    (root / "refs" / "main").write_bytes(revision.encode())
    for name, data in files.items():
        (snapshot / name).write_bytes(data)
    return snapshot


def test_the_pin_describes_the_real_files_and_the_docs_name_it():
    for file in MINILM.files:
        data = (model_folder() / file.name).read_bytes()
        assert (len(data), hashlib.sha256(data).hexdigest()) == (file.size, file.sha256)
    assert MINILM.revision.encode() in (Path(__file__).parents[3] / "docs" / "timelines.md").read_bytes()


@pytest.mark.parametrize("revision", [PINNED, OTHER])
def test_a_cached_revision_with_the_pinned_files_needs_no_network(small_model, tmp_path, revision):
    snapshot = cache(tmp_path, revision, FILES)
    assert is_at_hand(small_model)
    assert model_folder(small_model) == snapshot


@pytest.mark.parametrize(
    ("revision", "files"),
    [
        (PINNED, {WEIGHTS: FILES[WEIGHTS]}),
        (PINNED, FILES | {WEIGHTS: b"the wei"}),
        (OTHER, FILES | {WEIGHTS: b"new weights"}),
    ],
    ids=["a file missing", "cut short", "changed by its publisher"],
)
def test_any_other_cached_copy_is_refused(small_model, tmp_path, revision, files):
    cache(tmp_path, revision, files)
    assert not is_at_hand(small_model)
    with pytest.raises(ModelError, match=f"--revision {PINNED}"):
        model_folder(small_model)


def test_a_whole_copy_in_a_folder_is_read(own_copy):
    assert model_folder() == own_copy
    assert load_encoder().words(["flood"]).is_whole.all()


@pytest.mark.parametrize("name", FILES)
def test_a_folder_with_a_file_cut_short_is_named(own_copy, name):
    (own_copy / name).write_bytes((own_copy / name).read_bytes()[:100_000])
    with pytest.raises(ModelError, match="Cannot read the model in") as refusal:
        load_encoder()
    assert str(own_copy) in str(refusal.value)


def test_a_folder_with_a_layer_missing_is_refused(own_copy):
    kept = {name: array.copy() for name, array in load_file(own_copy / WEIGHTS).items() if ".layer.5." not in name}
    save_file(kept, own_copy / WEIGHTS)
    with pytest.raises(ModelError, match="is not a whole copy"):
        load_encoder()
