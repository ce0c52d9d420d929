"""Each line of `cases/CODE.txt` is a text of Wednesday 13 March 2024, an arrow, and the values that it names."""

from pathlib import Path

import pytest

from indexer.languages import for_code
from indexer.periods import Period

PUBLISHED = Period.of(2024, 3, 13)
CASES = [
    (file.stem, *line.split(" =>"))
    for file in sorted(Path(__file__).with_name("cases").glob("*.txt"))
    for line in file.read_text(encoding="utf-8").splitlines()
]


@pytest.mark.parametrize(("code", "text", "values"), CASES)
def test_a_text_names_its_dates_and_no_others(code, text, values):
    assert [mention.period.iso for mention in for_code(code).find_dates(text, PUBLISHED)] == values.split()
