"""The last few answers of slow work, since paging and editing ask the same again."""

import threading
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

Answer = TypeVar("Answer")


class Recent(Generic[Answer]):
    """Unlike `functools.lru_cache`, it need not be keyed by the store that does the work, which each job opens anew."""

    def __init__(self, size: int) -> None:
        self._size, self._answers, self._lock = size, dict[Hashable, Answer](), threading.Lock()

    def get(self, key: Hashable, work: Callable[[], Answer]) -> Answer:
        if (answer := self._answers.get(key)) is None:
            answer = work()
        with self._lock:
            self._answers.pop(key, None)
            self._answers[key] = answer
            if len(self._answers) > self._size:
                del self._answers[next(iter(self._answers))]
        return answer
