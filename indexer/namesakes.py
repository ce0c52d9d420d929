"""Different articles that their files give the same id. All but the first are stored with a suffix."""

import re
from collections.abc import Collection

from indexer.stores.protocol import Store

_MOST = 8  # An id that more articles share is a row's number, and says nothing of which article is meant.
_SUFFIXED = re.compile(r"(.*)~.{8}", re.DOTALL)


def ids_for(article_id: str, digest: str) -> tuple[str, str]:
    """The later of two articles with one id gets a suffix. Which is the later differs between archives."""
    suffix = f"~{digest[:8]}"
    return article_id, article_id.removesuffix(suffix) if article_id.endswith(suffix) else article_id + suffix


def without_suffix(article_id: str) -> str | None:
    """None if it has none."""
    suffixed = _SUFFIXED.fullmatch(article_id)
    return suffixed[1] if suffixed else None


class Namesakes:
    """Of these ids, as the store has them now.

    A suffix comes from an article's first version, so a later one cannot work it out, and must look it up here.
    """

    def __init__(self, store: Store, ids: Collection[str]) -> None:
        self._suffixed = store.suffixed_ids(ids, _MOST) if ids else {}

    def of(self, article_id: str) -> list[str]:
        """The suffixed ids that a version of this article may be stored under."""
        return [] if self.is_common(article_id) else self._suffixed.get(article_id, [])

    def is_common(self, article_id: str) -> bool:
        return len(self._suffixed.get(article_id, ())) >= _MOST
