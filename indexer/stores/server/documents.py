"""An article as a server's document."""

from indexer.namesakes import without_suffix
from indexer.query.tree import Clock, Label
from indexer.records import IndexedArticle
from indexer.stores import fields, packing
from indexer.stores.formats import ARTICLES_FORMAT
from indexer.stores.protocol import Known
from indexer.stores.server.connection import Connection
from indexer.stores.server.index import ONLY_KEPT, Index, Json, document_id
from indexer.versions import all_digests

KEPT = ("id", "collections", "packed")
KNOWN = ("id", "collections", "digests", "digest")  # Format 1 has only the last.
ORDER = ("order_day", "order_id")
_UNDATED = -(10**8)
_LONGEST_SORTED_ID = 4000  # A sort key is 32 kB at most.

_COUNTED_VALUE = {"type": "keyword", "index": False}
_COUNTED_NUMBER = {"type": "integer", "index": False}
# Python has done the analysis. `stems`, `own` and `words` hold title and text together, since a server limits the
# clauses of a query and two fields would double them; the gap between the two stops a phrase from spanning them.
_TEXT = {"type": "text", "analyzer": "whitespace", "norms": False}

_MAPPINGS = {
    # All else can be worked out from these, and would more than double the disk.
    "_source": {"includes": [*KEPT, "digests", "stamp"]},
    "properties": {
        **dict.fromkeys((*KEPT, "digests"), ONLY_KEPT),
        "length": _COUNTED_NUMBER,
        "arrived": {"type": "long"},
        "order_day": {"type": "integer"},
        "order_id": {"type": "keyword"},
        "lot": {"type": "long"},
        "namesake_of": {"type": "keyword"},
        **dict.fromkeys(("stems", "own", "words", "title_stems", "title_own", "title_words"), _TEXT),
        **{label.value: _COUNTED_VALUE for label in Label},
        **{f"{label}_key": {"type": "keyword", "doc_values": False} for label in Label},
        **{clock.value: {"type": "integer_range"} for clock in Clock},
        **dict.fromkeys(fields.CALENDAR_FIELDS, _COUNTED_NUMBER),
    },
}


def articles_index(connection: Connection, alias: str = "") -> Index:
    name = connection.address.name
    return Index(connection, alias or name, f"{name}.articles-{ARTICLES_FORMAT}", _MAPPINGS, ARTICLES_FORMAT)


def to_document(indexed: IndexedArticle) -> Json:
    article = indexed.article
    text, labels, dates = fields.search_text(article), fields.labels(indexed), fields.periods(indexed)
    return {
        "id": article.id,
        "collections": sorted(set(article.collections)),
        "packed": packing.pack(indexed).decode(),
        "digests": all_digests(indexed),
        "length": text.length,
        "arrived": fields.microseconds(indexed.arrival.time) if indexed.arrival else None,
        "order_day": article.published.first if article.published else _UNDATED,
        "order_id": _sort_key(article.id),
        "lot": fields.lot(article.id.encode()),
        "namesake_of": None if (bare := without_suffix(article.id)) is None else document_id(bare),
        "stems": [text.title_stems, text.text_stems],
        "words": [text.title_words, text.text_words],
        "own": [text.title_own, text.text_own],
        "title_own": text.title_own,
        "title_stems": text.title_stems,
        "title_words": text.title_words,
        **{label.value: values for label, values in labels.items()},
        **{f"{label}_key": list(map(fields.label_key, values)) for label, values in labels.items()},
        **{clock.value: [{"gte": date.first, "lte": date.last} for date in dates[clock]] for clock in Clock},
        **fields.calendar(dates),
    }


def from_document(source: Json) -> IndexedArticle:
    return packing.unpack(source["packed"], source["id"], _collections(source))


def known(source: Json) -> Known:
    return Known(tuple(source.get("digests") or [source["digest"]]), _collections(source))


def document_of_long_id(sort_key: str) -> str:
    """A sort key is an article's id, unless that is too long: then it ends in the id of the document to look in."""
    return sort_key[_LONGEST_SORTED_ID:]


def _collections(source: Json) -> tuple[str, ...]:
    return tuple(source.get("collections", ()))


def _sort_key(article_id: str) -> str:
    is_long = len(article_id) > _LONGEST_SORTED_ID
    return article_id[:_LONGEST_SORTED_ID] + document_id(article_id) if is_long else article_id
