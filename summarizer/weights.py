"""Where trained weights are kept. Importing this needs no torch."""

import functools
import hashlib
import os
from pathlib import Path

SHIPPED = Path(__file__).parent / "trained"


def weights_folder() -> Path:
    """`TIMELOOM_WEIGHTS` names a folder that `timeloom train` has written."""
    return Path(os.environ.get("TIMELOOM_WEIGHTS") or SHIPPED)


def weights_file(model: str, folder: Path | None = None) -> Path:
    """`model` is `datewise` or the name of an encoder."""
    return (folder or weights_folder()) / f"{model}.safetensors"


def fingerprint() -> str:
    """Changes with the weights, so that cached results do not outlive them."""
    return _digest(tuple((path, path.stat().st_mtime_ns) for path in sorted(weights_folder().glob("*.safetensors"))))


@functools.cache
def _digest(files: tuple[tuple[Path, int], ...]) -> str:
    return hashlib.blake2b(b"".join(path.read_bytes() for path, _ in files), digest_size=8).hexdigest()
