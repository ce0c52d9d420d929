"""An article's details: its collections, author, language and other fields. They are no part of its identity.

A detected language is no detail, since no ingest gave it. It gives way to one that is given.
"""

import dataclasses
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from indexer.records import DIGESTED, Article, IndexedArticle

_NO_DETAILS = (*DIGESTED, "id", "former_readings", "language_detected")
_FIELDS = [field.name for field in dataclasses.fields(Article) if field.name not in _NO_DETAILS]


def detail_names(article: Article) -> list[str]:
    """Those that it has, such as `author`, `collections:floods` and `fields:page`."""
    article, names = _as_given(article), []
    for field in _FIELDS:
        if isinstance(value := getattr(article, field), dict | tuple):
            names += [f"{field}:{key}" for key in value]
        elif value:
            names.append(field)
    return names


def completed(article: Article, other: Article) -> Article:
    """With the details that only the other has."""
    if (other := _as_given(other)).language:
        article = _as_given(article)
    return replace(article, **{field: _merged(getattr(article, field), getattr(other, field)) for field in _FIELDS})


def without_details(article: Article, names: Collection[str]) -> Article:
    fields = (field for field in _FIELDS if not (field == "language" and article.language_detected))
    return replace(article, **{field: _without(field, getattr(article, field), names) for field in fields})


def credited(stored: IndexedArticle, incoming: Article, ingest: str) -> dict[str, str]:
    """`added_by`, once this ingest has given the stored article the details that it lacked."""
    present = set(detail_names(stored.article))
    return stored.added_by | {name: ingest for name in detail_names(incoming) if name not in present}


def _as_given(article: Article) -> Article:
    return replace(article, language="", language_detected=False) if article.language_detected else article


def _merged(ours: Any, theirs: Any) -> Any:
    if isinstance(ours, dict):
        return theirs | ours
    if isinstance(ours, tuple):
        return tuple(dict.fromkeys(ours + theirs))
    return ours or theirs


def _without(field: str, value: Any, names: Collection[str]) -> Any:
    if isinstance(value, dict):
        return {key: text for key, text in value.items() if f"{field}:{key}" not in names}
    if isinstance(value, tuple):
        return tuple(key for key in value if f"{field}:{key}" not in names)
    return "" if field in names else value
