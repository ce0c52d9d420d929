"""Where trained weights are kept, and the header that says what they were trained on. None of this needs torch."""

import contextlib
import functools
import hashlib
import json
import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open

from indexer.errors import ModelError

SHIPPED = Path(__file__).parent / "trained"
FORMAT = "1"
DATEWISE, STORIES = "datewise", "stories"

# The names of a model's features in the order of their columns, for each kind of thing that it scores.
FeatureNames = Mapping[str, Sequence[str]]

_HEADER = "timeloom"
_ADVICE = "make them with `timeloom train`, or unset TIMELOOM_WEIGHTS"
# Release 1.0 recorded no names. These are the digests of those that its HeterTLS and its DATEWISE had.
_RELEASE_1_FEATURES = ("183e764726b2631a", "1cc498b2505a73a1")


def weights_folder() -> Path:
    """`TIMELOOM_WEIGHTS` names a folder that `timeloom train` has written."""
    return Path(os.environ.get("TIMELOOM_WEIGHTS") or SHIPPED)


def weights_file(model: str, folder: Path | None = None) -> Path:
    """`model` is `DATEWISE`, `STORIES` or the name of an encoder. Who trained on topics alone keeps our stories."""
    path = (folder or weights_folder()) / f"{model}.safetensors"
    return SHIPPED / path.name if model == STORIES and not (folder or path.exists()) else path


def metadata(features: FeatureNames | None, **settings: Any) -> dict[str, str]:
    """What to give safetensors' `save`. `read_header` gives the settings back."""
    return {_HEADER: json.dumps({"format": FORMAT, "features": features, **settings})}


def read_header(path: Path) -> dict[str, Any]:
    with reading(path), safe_open(path, "numpy") as weights:
        header = json.loads((weights.metadata() or {}).get(_HEADER, "{}"))
        if header.get("format", FORMAT) != FORMAT:
            raise ModelError(f"{path} has format version {header['format']}: upgrade Timeloom")
    return header


def check_features(path: Path, features: FeatureNames) -> None:
    """Refuse weights that were trained on other features. They would load, and give wrong scores without a sign."""
    recorded, current = read_header(path).get("features"), _qualified(features)
    if recorded is None:
        if _digest_of_names(current) not in _RELEASE_1_FEATURES:
            raise ModelError(f"The weights in {path} are from Timeloom 1.0, which had other features: {_ADVICE}")
        return
    with reading(path):
        trained = _qualified(recorded)
    if trained != current:
        raise ModelError(f"The weights in {path} do not fit the features ({_difference(trained, current)}): {_ADVICE}")


@contextlib.contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turns what a damaged or foreign file raises into an error that names it."""
    try:
        yield
    except (OSError, SafetensorError, AttributeError, KeyError, RuntimeError, TypeError, ValueError) as error:
        raise ModelError(f"Cannot read the weights in {path} ({error!r}): {_ADVICE}") from None


def fingerprint() -> str:
    """Changes with the weights, so that cached results do not outlive them."""
    return _digest(tuple((path, path.stat().st_mtime_ns) for path in sorted(weights_folder().glob("*.safetensors"))))


@functools.cache
def _digest(files: tuple[tuple[Path, int], ...]) -> str:
    return hashlib.blake2b(b"".join(path.read_bytes() for path, _ in files), digest_size=8).hexdigest()


def _qualified(features: FeatureNames) -> list[str]:
    return [f"{kind}/{name}" for kind in sorted(features) for name in features[kind]]


def _digest_of_names(names: list[str]) -> str:
    return hashlib.blake2b(json.dumps(names).encode(), digest_size=8).hexdigest()


def _difference(trained: list[str], current: list[str]) -> str:
    lacked = [f"they lack {name!r}" for name in current if name not in trained]
    unknown = [f"{name!r} no longer exists" for name in trained if name not in current]
    return ", and ".join(lacked[:1] + unknown[:1]) or "their order differs"
