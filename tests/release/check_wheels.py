"""Checks that the pinned dependencies have wheels for each system and each Python that pyproject.toml lists.

An analyst's laptop has no compiler. Nothing is installed: uv reads only the packages' metadata.
"""

import itertools
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

from uv import find_uv_bin

ROOT = Path(__file__).parents[2]
SYSTEMS = {
    "Linux, x86-64": "x86_64-manylinux_2_28",
    "Linux, Arm": "aarch64-manylinux_2_28",
    "macOS, Apple silicon": "aarch64-apple-darwin",
    "macOS, Intel": "x86_64-apple-darwin",
    "Windows, x86-64": "x86_64-pc-windows-msvc",
}
OLDEST_MACOS = "14.0"
EXTRAS = ("cluster", "dgl", "dev")  # Not `wiki`, which is for what must be built.


def supported_pythons():
    classifiers = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["classifiers"]
    return re.findall(r"Python :: (3\.\d+)", " ".join(classifiers))


def problem(python, platform):
    command = [find_uv_bin(), "pip", "compile", "pyproject.toml", "--quiet", "--constraints=constraints.txt"]
    command += ["--only-binary=:all:", f"--python-version={python}", f"--python-platform={platform}"]
    command += [f"--extra={extra}" for extra in EXTRAS]
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    resolved = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8")
    return resolved.stderr if resolved.returncode else None


def main():
    has_failed = False
    for python, (system, platform) in itertools.product(supported_pythons(), SYSTEMS.items()):
        found = problem(python, platform)
        print(f"Python {python} on {system}: {'all wheels' if found is None else found}", flush=True)
        has_failed |= found is not None
    return has_failed


if __name__ == "__main__":
    sys.exit(main())
