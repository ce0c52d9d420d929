"""Finding sentences, dates and names in articles, on all cores."""

import contextlib
import gc
import itertools
import multiprocessing
import os
import signal
import sys
import threading
import warnings
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from dataclasses import replace
from multiprocessing.connection import Connection

import msgspec

from indexer.garbage import collector_paused
from indexer.languages import for_code
from indexer.names.extractors import NONE, RULES, find_names
from indexer.records import Article, IndexedArticle
from indexer.stores.batches import batches_of_text

_BATCH_CHARACTERS = 400_000
_BATCHES_BEFORE_WORKERS = 6  # Starting workers takes seconds, which a small input does not repay.
_OBJECTS_BETWEEN_COLLECTIONS = 200_000  # Analysis makes many small objects and few cycles.


def analyse(article: Article, names: str) -> IndexedArticle:
    """`names` is the name extractor, as `--names` takes it."""
    language = for_code(article.language)
    sentences = language.split_sentences(article.text)
    dates = tuple(language.find_dates(article.text, article.published))
    return IndexedArticle(article, sentences, dates, find_names(article, sentences, names or RULES))


def with_findings(indexed: IndexedArticle, analysed: IndexedArticle) -> IndexedArticle:
    return replace(indexed, sentences=analysed.sentences, dates=analysed.dates, names=analysed.names)


def analyse_all(articles: Iterable[Article], names: str) -> Iterator[list[IndexedArticle]]:
    """Batches in the order of the input. Only a few are held at a time, however long the input is."""
    import loky

    batches = batches_of_text(articles, _BATCH_CHARACTERS)
    head = list(itertools.islice(batches, _BATCHES_BEFORE_WORKERS))
    batches = itertools.chain(head, batches)
    workers = loky.cpu_count()
    if len(head) < _BATCHES_BEFORE_WORKERS or workers == 1 or multiprocessing.current_process().daemon:
        yield from (_analyse_batch(batch, names) for batch in batches)
        return
    warnings.filterwarnings("ignore", "A worker was restarted", module="loky")  # It takes a loaded model for a leak.
    lifeline, held_end = multiprocessing.Pipe(duplex=False)
    # loky neither forks, which hangs once torch has computed, nor imports the caller's script again.
    executor = loky.ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(lifeline, names))
    pending: deque[Future[bytes]] = deque()
    try:
        for batch in batches:
            pending.append(executor.submit(_analyse_to_bytes, batch, names))
            if len(pending) > 2 * workers:
                yield _from_bytes(pending.popleft().result())
        while pending:
            yield _from_bytes(pending.popleft().result())
    finally:
        executor.shutdown(kill_workers=True)
        lifeline.close()
        held_end.close()


def _analyse_batch(articles: list[Article], names: str) -> list[IndexedArticle]:
    return [analyse(article, names) for article in articles]


def _analyse_to_bytes(articles: list[Article], names: str) -> bytes:
    """Pickle calls back into Python for each span and mention, which takes several times as long."""
    return msgspec.msgpack.encode(_analyse_batch(articles, names))


def _from_bytes(batch: bytes) -> list[IndexedArticle]:
    with collector_paused():
        return msgspec.msgpack.decode(batch, type=list[IndexedArticle])


def _start_worker(lifeline: Connection, names: str) -> None:
    if names in ("", RULES, NONE):
        _keep_torch_out()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    _serve_parent_only(lifeline)


def _keep_torch_out() -> None:
    """spaCy imports it if it can, which more than doubles a worker's memory. Only its models and plug-ins use it."""
    from importlib.metadata import entry_points

    if not entry_points(group="spacy_factories"):
        sys.modules.setdefault("torch", None)  # type: ignore[arg-type]


def _serve_parent_only(lifeline: Connection) -> None:
    """Leave Ctrl-C to the parent, and end when it does, even if it is killed: that closes its end of the pipe."""

    def watch() -> None:
        with contextlib.suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
