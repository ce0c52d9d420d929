"""Choosing where to compute."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from indexer.errors import ModelError

if TYPE_CHECKING:
    import torch

T = TypeVar("T")


def choose_device(name: str) -> "torch.device":
    """`auto` takes a GPU if there is one."""
    import torch

    if name == "cuda" and not torch.cuda.is_available():
        reason = "finds no GPU" if torch.version.cuda else "was built without CUDA"
        raise ModelError(f"--device cuda cannot be used: this torch {reason}. Use --device cpu or auto")
    if name == "auto":
        name = "cuda" if torch.cuda.is_available() else "cpu"
    return torch.device(name)


def on_device(name: str, compute: Callable[["torch.device"], T]) -> tuple[T, list[str]]:
    """The result of `compute`, and a note if the GPU ran out of memory and the CPU took over."""
    import torch

    device = choose_device(name)
    try:
        return compute(device), []
    except torch.cuda.OutOfMemoryError:
        pass  # The second try stands outside this block, so that the traceback lets go of the tensors.
    torch.cuda.empty_cache()
    return compute(torch.device("cpu")), ["The GPU ran out of memory, so the CPU did this work."]
