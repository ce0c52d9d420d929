"""Finding a model's files: in a folder that the user names, or fetched once at a pinned revision."""

import functools
import hashlib
import os
from pathlib import Path
from typing import NamedTuple

from indexer.errors import ModelError

TOKENIZER, WEIGHTS = "tokenizer.json", "model.safetensors"


class ModelFile(NamedTuple):
    name: str
    size: int
    sha256: str


class Model(NamedTuple):
    name: str
    revision: str
    files: tuple[ModelFile, ...]
    variable: str  # In the environment, for a folder to use in place of a download.

    @property
    def how_to_get_it(self) -> str:
        names = " ".join(file.name for file in self.files)
        return (
            f"On a connected machine run `hf download {self.name} {names} --revision {self.revision} "
            f"--local-dir FOLDER`, then set {self.variable} to that folder."
        )


MINILM = Model(
    "sentence-transformers/all-MiniLM-L6-v2",
    "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    (
        ModelFile(TOKENIZER, 466_247, "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037"),
        ModelFile(WEIGHTS, 90_868_376, "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db"),
    ),
    "TIMELOOM_MODEL",
)
MULTILINGUAL = Model(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    (
        ModelFile(TOKENIZER, 9_081_518, "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8"),
        ModelFile(WEIGHTS, 470_641_600, "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b"),
    ),
    "TIMELOOM_MULTILINGUAL_MODEL",
)


def model_folder(model: Model = MINILM) -> Path:
    if named := os.environ.get(model.variable):
        if missing := _missing(model, Path(named)):
            raise ModelError(f"{model.variable} is {named}, which has no {missing[0]}. {model.how_to_get_it}")
        return Path(named)
    return _fetched(model)


def is_at_hand(model: Model = MINILM) -> bool:
    """Nothing is fetched."""
    if named := os.environ.get(model.variable):
        return not _missing(model, Path(named))
    return _in_cache(model) is not None


def models_at_hand() -> tuple[str, ...]:
    """A result from words alone must not be given again once its model is there."""
    return tuple(model.name for model in (MINILM, MULTILINGUAL) if is_at_hand(model))


def _missing(model: Model, folder: Path) -> list[str]:
    return [file.name for file in model.files if not (folder / file.name).is_file()]


@functools.cache
def _fetched(model: Model) -> Path:
    """Once the files are there, the network is not asked again."""
    if folder := _in_cache(model):
        return folder
    try:
        _download(model)
    except Exception as error:  # The hub's client raises its own errors, and those of the libraries under it.
        reason = type(error).__name__
        raise ModelError(f"Cannot fetch the model {model.name} ({reason}). {model.how_to_get_it}") from None
    if folder := _in_cache(model):
        return folder
    raise ModelError(f"The copy of {model.name} that was fetched is not the one needed. {model.how_to_get_it}")


def _download(model: Model) -> None:
    from huggingface_hub.errors import HfHubHTTPError

    try:
        _download_at(model, model.revision)
    except Exception as error:
        if not any(isinstance(fault, HfHubHTTPError) for fault in (error, error.__cause__)):
            raise
        _download_at(model, "main")  # Some mirrors keep only the newest revision.


def _download_at(model: Model, revision: str) -> None:
    from huggingface_hub import hf_hub_download

    for file in model.files:
        if Path(hf_hub_download(model.name, file.name, revision=revision)).stat().st_size != file.size:
            hf_hub_download(model.name, file.name, revision=revision, force_download=True)


def _in_cache(model: Model) -> Path | None:
    """Another revision serves if it has the same files, as does the one that release 1.0 fetched."""
    from huggingface_hub import try_to_load_from_cache

    for revision in (model.revision, "main"):
        path = try_to_load_from_cache(model.name, WEIGHTS, revision=revision)
        if isinstance(path, str) and _is_whole(model, Path(path).parent):
            return Path(path).parent
    return None


def _is_whole(model: Model, snapshot: Path) -> bool:
    """Hashing would slow every command, so of the pinned revision only the sizes are checked."""
    if _missing(model, snapshot) or any((snapshot / file.name).stat().st_size != file.size for file in model.files):
        return False
    return snapshot.name == model.revision or all(_sha256(snapshot / file.name) == file.sha256 for file in model.files)


@functools.cache
def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
