"""An article as the JSON that every store keeps. Its keys are the fields of `Article`, whichever those are.

A field that has its default value is left out, so what format 1 wrote is read in the same way.
"""

import dataclasses
from typing import Any

import msgspec

from indexer.periods import Period
from indexer.records import Arrival, Article, DateMention, IndexedArticle, NameMention, Span, Version


def _struct_field(field: dataclasses.Field) -> tuple[str, Any, Any]:
    kind = str | None if field.name == "published" else field.type
    if field.default_factory is not dataclasses.MISSING:
        return field.name, kind, msgspec.field(default_factory=field.default_factory)
    return field.name, kind, msgspec.NODEFAULT if field.default is dataclasses.MISSING else field.default


_FIELDS = dataclasses.fields(Article)
_PackedArticle: Any = msgspec.defstruct("PackedArticle", map(_struct_field, _FIELDS), omit_defaults=True, gc=False)


class _PackedVersion(_PackedArticle):
    replaced: Arrival | None = None


class _Packed(_PackedArticle):
    sentences: tuple[Span, ...] = ()
    dates: tuple[tuple[int, int, str], ...] = ()
    names: tuple[NameMention, ...] = ()
    arrival: Arrival | None = None
    earlier_versions: tuple[_PackedVersion, ...] = ()


_decode = msgspec.json.Decoder(_Packed).decode


def pack(indexed: IndexedArticle) -> bytes:
    """Without the id and collections, which a store keeps where it can look them up."""
    versions = (_PackedVersion(**_values(article), replaced=replaced) for article, replaced in indexed.earlier_versions)
    packed = _Packed(
        **_values(indexed.article) | {"id": "", "collections": ()},
        sentences=indexed.sentences,
        dates=tuple((start, end, period.iso) for start, end, period in indexed.dates),
        names=indexed.names,
        arrival=indexed.arrival,
        earlier_versions=tuple(versions),
    )
    return msgspec.json.encode(packed)


def unpack(encoded: str | bytes, article_id: str, collections: tuple[str, ...]) -> IndexedArticle:
    packed = _decode(encoded)
    packed.id, packed.collections = article_id, collections
    dates = tuple([DateMention(start, end, Period.parse(iso)) for start, end, iso in packed.dates])
    versions = tuple([Version(_article(version), version.replaced) for version in packed.earlier_versions])
    return IndexedArticle(_article(packed), packed.sentences, dates, packed.names, packed.arrival, versions)


def _values(article: Article) -> dict[str, Any]:
    values = {field.name: getattr(article, field.name) for field in _FIELDS}
    return values | {"published": article.published and article.published.iso}


def _article(packed: Any) -> Article:
    packed.published = packed.published and Period.parse(packed.published)
    return Article(*msgspec.structs.astuple(packed)[: len(_FIELDS)])
