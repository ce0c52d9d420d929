"""A query's text, as one archive understands it."""

from indexer.query.parser import parse
from indexer.query.tree import Query
from indexer.stores.protocol import Store


def resolve(text: str, store: Store) -> Query:
    return parse(text)
