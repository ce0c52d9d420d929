"""What a list of hits and a list of names share."""

import copy
from typing import TypeVar

from summarizer.results.base import Result
from summarizer.results.provenance import Provenance


class Listing(Result):
    """Only its CSV has its `provenance`. That is no field, so that any copy of an archive gives the same JSON."""

    provenance: Provenance | None = None


AnyListing = TypeVar("AnyListing", bound=Listing)


def with_provenance(listing: AnyListing, provenance: Provenance) -> AnyListing:
    known = copy.copy(listing)
    object.__setattr__(known, "provenance", provenance)  # The results are frozen.
    return known
