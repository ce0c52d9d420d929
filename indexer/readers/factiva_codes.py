"""Factiva's field codes, which its HTML, RTF and text share."""

import re
from collections.abc import Mapping

from indexer.readers.drafts import Draft

_KEPT = {
    "WC": "words", "ET": "time", "SC": "source code", "NGC": "group", "GC": "group code", "ED": "edition", "PG": "page",
    "VOL": "volume", "CLM": "column", "CR": "credit", "CY": "copyright", "CX": "correction", "ART": "caption",
    "CT": "contact", "RF": "reference", "PUB": "publisher", "DE": "descriptors", "IPC": "provider codes",
    "IPD": "provider descriptors", "FDS": "ticker", "CO": "companies", "IN": "industries", "NS": "subjects",
    "RE": "regions", "PE": "people",
}  # fmt: skip
INDEXING = ("CO", "IN", "NS", "RE", "PE")
CODES = (*_KEPT, "SE", "HD", "BY", "PD", "SN", "LA", "LP", "TD", "AN")
CLOCK = re.compile(r"\d\d?:\d\d.{0,10}")  # Without codes, the time of day may follow the date.


def draft_of(codes: Mapping[str, str], text: str, place: str) -> Draft:
    kept = {code: value for code, value in codes.items() if code in _KEPT}
    return Draft(
        place,
        text=text,
        id=codes.get("AN", "").rpartition(" ")[2],
        title=codes.get("HD", ""),
        published=codes.get("PD"),
        source=codes.get("SN", ""),
        section=codes.get("SE", ""),
        author=codes.get("BY", ""),
        language=codes.get("LA", ""),
        fields={_KEPT[code]: _terms(value) if code in INDEXING else value for code, value in kept.items()},
    )


def _terms(indexing: str) -> str:
    """`Brazil; Norway` from `braz : Brazil | norw : Norway`."""
    return "; ".join(filter(None, (term.rpartition(" :")[2].strip() for term in indexing.split("|"))))
