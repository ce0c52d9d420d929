import pytest

from indexer.languages.english.dates.finder import find_dates
from indexer.periods import Period


@pytest.fixture
def dates():
    """The values that a text names, in one string. It is published on Wednesday 13 March 2024 unless told."""

    def read(text, published="2024-03-13"):
        return " ".join(mention.period.iso for mention in find_dates(text, published and Period.parse(published)))

    return read
