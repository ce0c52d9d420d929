"""Choosing where to compute."""

import contextlib
import ctypes
import importlib.util
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from indexer.errors import ModelError

if TYPE_CHECKING:
    import torch

T = TypeVar("T")

# Besides torch's allocator, FAISS, cuBLAS and CUDA itself can run out, and they raise a plain RuntimeError.
_NO_MEMORY = ("out of memory", "cudaMalloc", "ALLOC_FAILED")


@contextlib.contextmanager
def explaining_missing_torch() -> Iterator[None]:
    """An Intel Mac is installed without it, since it has no wheel there."""
    try:
        yield
    except ModuleNotFoundError as error:
        if error.name != "torch":
            raise
        raise ModelError(
            "Stories, HeterTLS and training need PyTorch, which is not installed. An Intel Mac gets it from"
            " conda-forge. A timeline can do without it with --match exact --method datewise"
        ) from None


def may_use_gpu(name: str) -> bool:
    """Told without importing torch. With no driver for one, `auto` can only be the CPU."""
    return name == "cuda" or (name == "auto" and _has_driver() and importlib.util.find_spec("torch") is not None)


def choose_device(name: str) -> "torch.device":
    """`auto` takes a GPU if there is one that torch can use."""
    return _choose(name)[0]


def on_device(name: str, compute: Callable[["torch.device"], T]) -> tuple[T, list[str]]:
    """The result of `compute`, and a note if the CPU had to stand in for a GPU."""
    import torch

    device, notes = _choose(name)
    try:
        with repeatably() if device.type == "cuda" else contextlib.nullcontext():
            return compute(device), notes
    except RuntimeError as error:
        if not (isinstance(error, torch.cuda.OutOfMemoryError) or any(sign in str(error) for sign in _NO_MEMORY)):
            raise
    # The second try stands outside the handler, so that the traceback lets go of the tensors.
    torch.cuda.empty_cache()
    return compute(torch.device("cpu")), ["The GPU ran out of memory, so the CPU did this work."]


@contextlib.contextmanager
def repeatably() -> Iterator[None]:
    """By default, CUDA adds a node's messages in any order, and the rounding differs from run to run."""
    import torch

    before = torch.get_deterministic_debug_mode()
    torch.set_deterministic_debug_mode(before or "warn")  # A step with no deterministic form still runs.
    try:
        yield
    finally:
        torch.set_deterministic_debug_mode(before)


def _choose(name: str) -> tuple["torch.device", list[str]]:
    import torch

    if name == "cpu" or (name == "auto" and not torch.cuda.is_available()):
        return torch.device("cpu"), []
    if not (fault := _gpu_fault()):
        return torch.device("cuda"), []
    if name == "cuda":
        raise ModelError(f"--device cuda cannot be used: this torch {fault}. Use --device cpu or auto")
    return torch.device("cpu"), [f"This torch {fault}, so the CPU did this work."]


def _gpu_fault() -> str | None:
    """torch calls a GPU available even if it has no code for its architecture. Only running some shows that."""
    import torch

    if not torch.cuda.is_available():
        return "finds no GPU" if torch.version.cuda else "was built without CUDA"
    os.environ.setdefault("CUBLAS_WORKSPACE_CONFIG", ":4096:8")  # For `repeatably`. cuBLAS reads it once, as it starts.
    try:
        torch.ones(1, device="cuda").sum().item()
    except (RuntimeError, AssertionError) as error:
        reason = str(error).partition("\n")[0]
        return f"cannot compute on the GPU ({reason})"
    return None


def _has_driver() -> bool:
    try:
        ctypes.CDLL("nvcuda.dll" if os.name == "nt" else "libcuda.so.1")
    except OSError:
        return Path("/dev/kfd").exists()  # AMD's, which torch also calls CUDA.
    return True
