"""Makes drafts of records with named fields: JSON objects and the rows of tables."""

import math
import re
from collections.abc import Iterable, Mapping
from typing import Any

from indexer.readers.columns import Layout, has_words, layout_of, listed, unusable
from indexer.readers.drafts import Draft, Findings
from indexer.readers.options import ReadOptions
from indexer.readers.published import is_blank
from indexer.records import Notice, Trouble

Record = tuple[str, Mapping[str, Any]]
"""A place, and the values found there."""

_PATIENCE = 200  # How many records may pass before the keys that are needed must have appeared.
_MOST_KEYS = 1000
_CUT_SHORT = re.compile(r"\s*\[\+?\d+ chars\]$")  # NewsAPI gives only the start of a text.
_NO_VALUE = {"NA", "N/A", "#N/A", "NaN", "nan", "NULL", "null", "[Removed]"}


def drafts_of(records: Iterable[Record | Notice], name: str, options: ReadOptions) -> Findings:
    """Raises InputError, having given no draft, where the records lack a mapped key or both a title and a text."""
    keys: dict[str, None] = {}
    held: list[Draft] = []
    usable = False
    for record in records:
        if isinstance(record, Notice):
            yield record
            continue
        place, values = record[0], flattened(record[1])
        if len(keys) < _MOST_KEYS:
            keys.update(dict.fromkeys(values))
        held.append(_draft(place, values, options))
        usable = usable or not unusable(keys, options)
        if usable:
            yield from held
            held.clear()
        elif len(held) > _PATIENCE:
            break
    if keys and not usable and (error := unusable(keys, options)):
        raise error
    yield from held
    if keys:
        yield from _missing_fields(keys, name, options)


def flattened(values: Mapping[str, Any], prefix: str = "", levels: int = 3) -> dict[str, Any]:
    """`{"headline": {"main": x}}` as `{"headline.main": x}`."""
    flat = {}
    for key, value in values.items():
        if not isinstance(value, dict):
            flat[prefix + key] = value
        elif levels:
            flat.update(flattened(value, f"{prefix}{key}.", levels - 1))
    return flat


def _missing_fields(keys: Iterable[str], name: str, options: ReadOptions) -> Findings:
    layout = layout_of(keys, options)
    used = {column for columns in layout.values() for column in columns}
    if others := [key for key in keys if key and key not in used]:
        advice = f"If it is among {listed(others)}, name it with --map"
        if "text" not in layout:
            yield Notice(Trouble.NOTE, name, f"no text was found, so titles stand in. {advice} text=COLUMN")
        if "published" not in layout and "year" not in layout:
            yield Notice(Trouble.NOTE, name, f"no publication date was found. {advice} published=COLUMN")


def _draft(place: str, values: Mapping[str, Any], options: ReadOptions) -> Draft:
    layout = layout_of(values, options)
    if not has_words(layout):
        return Draft(place)

    def field(name: str, separator: str = "; ") -> str:
        texts = (_as_text(values[column], separator) for column in layout.get(name, ()))
        return next((text for text in texts if text.strip() and text not in _NO_VALUE), "")

    text = field("text", "\n\n")
    if text.endswith(" chars]") and not options.verbatim:
        text = text[:-40] + _CUT_SHORT.sub("", text[-40:])
    return Draft(
        place,
        text=text,
        id=field("id"),
        title=field("title", " "),
        published=_published(values, layout),
        source=field("source") or ("The Guardian" if "webPublicationDate" in values else ""),
        section=field("section"),
        url=field("url", " "),
        collections=tuple(field("collections").split(";")),
    )


def _published(values: Mapping[str, Any], layout: Layout) -> object:
    for column in layout.get("published", ()):
        value = values[column]
        if isinstance(value, list):
            value = _as_text(value, "-")
        if not is_blank(value):
            return value
    parts = []
    for part in ("year", "month", "day"):
        if part not in layout or is_blank(value := values[layout[part][0]]):
            break
        parts.append(_as_text(value, "").strip().removesuffix(".0"))
    return "-".join(parts)


def _as_text(value: object, separator: str) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, list):
        items = (item.get("text") or item.get("name") if isinstance(item, dict) else item for item in value)
        return separator.join(_as_text(item, separator) for item in items if item and not isinstance(item, list))
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if isinstance(value, float):
        return str(value).removesuffix(".0") if math.isfinite(value) else ""
    return "" if value is None or isinstance(value, bool | dict) else str(value)
