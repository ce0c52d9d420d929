"""Stems as the stores hold them.

Every article is indexed by its English stems. One in another language is also indexed by that language's, under a tag:
"Häuser" is `hauser` and `de·haus`. A query asks for a word's stem in each of the archive's languages, and so needs no
language itself. Languages never match each other's stems, and a wrongly detected one loses no match.
"""

import functools

from indexer.languages import DEFAULT, for_code, stemming, with_folders

TAG_END = "·"  # No word holds it, and FTS5 does not split at it.


@functools.cache
def has_own_stems(code: str) -> bool:
    if code in ("", DEFAULT.code):
        return False
    return code in with_folders() or stemming.snowball(code) is not stemming.unchanged


def tagged(stem: str, code: str) -> str:
    """What a store calls a stem that `Language.stem` gave in this language."""
    if has_own_stems(code):
        return code + TAG_END + stem
    return stem if code in ("", DEFAULT.code) else DEFAULT.stem(stem)  # With no stemmer, it is still the whole word.


def index_stem(word: str, code: str) -> str:
    """What a store calls a folded word's stem in this language."""
    return tagged(for_code(code).stem(word), code)


def tag_of(stem: str) -> str:
    """The code that it is tagged with, or "" for an English stem."""
    return stem.rpartition(TAG_END)[0]
