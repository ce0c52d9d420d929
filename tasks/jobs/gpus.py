"""A job that asks for `--device cuda` has a queue of its own, to which only workers with a GPU listen."""

import subprocess
import sys

from summarizer.devices import may_use_gpu

_TRIAL = "from summarizer.devices import choose_device; choose_device('cuda')"


def has_gpu() -> bool:
    """Tried in a process that then ends, since CUDA holds some of the GPU's memory for as long as it lives."""
    return (
        may_use_gpu("auto") and not subprocess.run([sys.executable, "-P", "-c", _TRIAL], capture_output=True).returncode
    )
