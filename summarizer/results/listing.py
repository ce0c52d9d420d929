"""What a list of hits and a list of names share."""

import copy
from typing import Self

from summarizer.results.base import Result
from summarizer.results.provenance import Provenance


class Listing(Result):
    """Only its CSV has its `provenance`. That is no field, so that any copy of an archive gives the same JSON."""

    provenance: Provenance | None = None

    def with_provenance(self, provenance: Provenance) -> Self:
        known = copy.copy(self)
        object.__setattr__(known, "provenance", provenance)
        return known
