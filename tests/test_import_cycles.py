import subprocess
import sys
from pathlib import Path

import pytest

CONFIGURATION = """
[importlinter]
root_package = shop
contract_types =
    no_cycles: tests.import_cycles.NoCycles

[importlinter:contract:1]
name = No cycles
type = no_cycles
"""


@pytest.mark.parametrize(
    ("last", "complaint"),
    [
        ("", None),
        ("import shop.orders", "shop.prices -> shop.orders (line 1)"),
        ("def total():\n    import shop.orders", "shop.prices -> shop.orders (line 2)"),
        ("from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    import shop", "shop.prices -> shop (line 3)"),
    ],
)
def test_the_lint_refuses_a_cycle_and_names_its_place(tmp_path, monkeypatch, last, complaint):
    (tmp_path / "shop").mkdir()
    for name, source in {"__init__": "import shop.orders", "orders": "import shop.prices", "prices": last}.items():
        (tmp_path / "shop" / f"{name}.py").write_text(source)
    (tmp_path / ".importlinter").write_text(CONFIGURATION)
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1]))
    run = subprocess.run([Path(sys.executable).with_name("lint-imports")], cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == (1 if complaint else 0), run.stdout
    assert (complaint or "No cycles KEPT") in run.stdout
