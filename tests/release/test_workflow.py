"""The GitHub Actions workflow, as far as it can be checked without GitHub."""

import shutil
import subprocess

import pytest
import yaml

from tests.release.check_wheels import ROOT, supported_pythons

WORKFLOW = (ROOT / ".github/workflows/tests.yml").read_text(encoding="utf-8")


def actionlint(workflow):
    program = shutil.which("actionlint", path=ROOT / ".services/actionlint/bin") or shutil.which("actionlint")
    if not program:
        pytest.fail("actionlint is missing: run `bash tests/install/programs.sh`")
    return subprocess.run([program, "-"], input=workflow, capture_output=True, encoding="utf-8")


def test_actionlint_accepts_it_and_notices_a_misspelling(installed_service):
    checked = actionlint(WORKFLOW)
    assert checked.returncode == 0, checked.stdout
    assert '"pyton" is not defined' in actionlint(WORKFLOW.replace("matrix.python", "matrix.pyton")).stdout


def test_it_tests_the_oldest_and_the_newest_python():
    oldest, *_, newest = supported_pythons()
    assert yaml.safe_load(WORKFLOW)["jobs"]["quick"]["strategy"]["matrix"]["python"] == [oldest, newest]
