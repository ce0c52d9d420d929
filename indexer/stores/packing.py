"""An article as the JSON that every store keeps. Its keys are the fields of `Article`, whichever those are.

A field that has its default value is left out, so what format 1 wrote is read in the same way.
"""

import dataclasses
from typing import Any

import msgspec

from indexer.periods import Period
from indexer.records import Arrival, Article, DateMention, DroppedVersion, IndexedArticle, NameMention, Span, Version
from indexer.run_ons import with_run_ons_cut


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
    dropped_versions: tuple[tuple[_PackedVersion, str], ...] = ()
    added_by: dict[str, str] = msgspec.field(default_factory=dict)


class _PackedText(msgspec.Struct, gc=False):
    text: str
    title: str = ""


_decode = msgspec.json.Decoder(_Packed).decode
_decode_text = msgspec.json.Decoder(_PackedText).decode


def pack(indexed: IndexedArticle) -> bytes:
    """Without the id and collections, which a store keeps where it can look them up."""
    packed = _Packed(
        **_values(indexed.article) | {"id": "", "collections": ()},
        sentences=indexed.sentences,
        dates=tuple((start, end, period.iso) for start, end, period in indexed.dates),
        names=indexed.names,
        arrival=indexed.arrival,
        earlier_versions=tuple(map(_packed_version, indexed.earlier_versions)),
        dropped_versions=tuple((_packed_version(version), ingest) for version, ingest in indexed.dropped_versions),
        added_by=indexed.added_by,
    )
    return msgspec.json.encode(packed)


def unpack(encoded: str | bytes, article_id: str, collections: tuple[str, ...]) -> IndexedArticle:
    packed = _decode(encoded)
    packed.id, packed.collections = article_id, collections
    dates = tuple([DateMention(start, end, Period.parse(iso)) for start, end, iso in packed.dates])
    earlier = tuple(map(_version, packed.earlier_versions))
    dropped = tuple([DroppedVersion(_version(version), ingest) for version, ingest in packed.dropped_versions])
    sentences = with_run_ons_cut(packed.text, packed.sentences, dates, packed.names)  # Whichever release stored them.
    return IndexedArticle(
        _article(packed), sentences, dates, packed.names, packed.arrival, earlier, dropped, packed.added_by
    )


def unpack_text(encoded: str | bytes) -> tuple[str, str]:
    """Only the title and the text."""
    packed = _decode_text(encoded)
    return packed.title, packed.text


def differ(old: IndexedArticle, new: IndexedArticle) -> bool:
    """In anything that is stored. Equal articles may still be owed to different ingests."""
    return (old, old.arrival, old.added_by) != (new, new.arrival, new.added_by)


def _packed_version(version: Version) -> _PackedVersion:
    return _PackedVersion(**_values(version.article), replaced=version.replaced)


def _version(packed: _PackedVersion) -> Version:
    return Version(_article(packed), packed.replaced)


def _values(article: Article) -> dict[str, Any]:
    values = {field.name: getattr(article, field.name) for field in _FIELDS}
    return values | {"published": article.published and article.published.iso}


def _article(packed: Any) -> Article:
    packed.published = packed.published and Period.parse(packed.published)
    return Article(*msgspec.structs.astuple(packed)[: len(_FIELDS)])
