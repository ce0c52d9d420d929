"""Where the jobs of a read-only archive are kept, for as long as the process that runs them lasts."""

import copy
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator

from indexer.stores.protocol import Document


class MemoryLedger:
    is_read_only = False

    def __init__(self) -> None:
        self._kinds: defaultdict[str, dict[str, Document]] = defaultdict(dict)
        self._lock = threading.RLock()

    def get(self, kind: str, key: str) -> Document | None:
        with self._lock:
            return copy.deepcopy(self._kinds[kind].get(key))

    def update(self, kind: str, key: str, change: Callable[[Document | None], Document | None]) -> Document | None:
        with self._lock:
            if (document := change(self.get(kind, key))) is None:
                self._kinds[kind].pop(key, None)
            else:
                self._kinds[kind][key] = copy.deepcopy(document)
            return document

    def items(self, kind: str) -> Iterator[tuple[str, Document]]:
        with self._lock:
            return iter(copy.deepcopy(sorted(self._kinds[kind].items())))

    def kinds(self) -> list[str]:
        with self._lock:
            return sorted(kind for kind, documents in self._kinds.items() if documents)
