"""The archive's words as they are written, for wildcards, fuzzy words and corrections.

Neither server lists the words of a text field. Asked to explain a query, though, both show what they expand it to.
"""

import re

from indexer.query.terms import Fuzzy, Wildcard
from indexer.stores.server.index import Index, Json

_WORD = re.compile(r"words:([^\s()^]+)")
_LAST_PLACE = re.compile(r'words:"a \(?([^")]*)')
_LANGUAGE = re.compile(r"language_key:(\w+)")
_MOST_LANGUAGES = 26 * 26


def matching(index: Index, term: Wildcard | Fuzzy, limit: int) -> list[str]:
    explained = index.explain(_query(term, limit))
    if isinstance(term, Wildcard) and term.is_prefix:
        listed = " ".join(_LAST_PLACE.findall(explained)).split()
    else:
        listed = _WORD.findall(explained)
    return sorted(term.among(set(listed)))[:limit]


def languages(index: Index) -> list[str]:
    """From the field's own list of values, which unlike a count needs no pass over the articles."""
    every = {"wildcard": {"language_key": {"value": "?*", "rewrite": f"top_terms_boost_{_MOST_LANGUAGES}"}}}
    return sorted(set(_LANGUAGE.findall(index.explain(every))))


def _query(term: Wildcard | Fuzzy, limit: int) -> Json:
    rewrite = f"top_terms_boost_{limit}"
    if isinstance(term, Fuzzy):
        return {"fuzzy": {"words": {"value": term.word, "fuzziness": term.edits, "rewrite": rewrite}}}
    if term.is_prefix:  # Only at the end of a phrase does a server expand to more than 1,024 words.
        return {"match_phrase_prefix": {"words": {"query": f"a {term.prefix}", "max_expansions": limit}}}
    return {"wildcard": {"words": {"value": term.pattern, "rewrite": rewrite}}}
