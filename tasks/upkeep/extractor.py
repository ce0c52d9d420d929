"""The name extractor that an archive has recorded, so that its names never depend on what a machine has installed."""

from indexer.errors import InputError, ModelError
from indexer.names.extractors import RULES, identify
from indexer.query.tree import Everything
from indexer.stores.protocol import Document, Store

_SETTING = ("settings", "names")
_DEFAULT = {"extractor": RULES, "model": "", "unfinished": False}


def for_ingest(store: Store, asked: str | None) -> str:
    """An archive with no articles takes the one that is asked for. Any other keeps its own."""
    extractor, model = identify(asked or recorded(store)["extractor"])
    wanted = {"extractor": extractor, "model": model, "unfinished": False}
    is_empty = not store.count(Everything())
    setting = store.ledger.update(*_SETTING, lambda old: wanted if is_empty else old or _DEFAULT) or _DEFAULT
    # The same pipeline may lie in another folder on this machine.
    if model == setting["model"] and (model or extractor == setting["extractor"]):
        return extractor
    if extractor != setting["extractor"]:
        raise InputError(
            f"The names in {store.location} were found by {setting['extractor']}, not {extractor}: "
            f"leave out --names, or change the archive first with `timeloom reindex --names {extractor}`"
        )
    raise ModelError(
        f"The names in {store.location} were found by {setting['model']}, and {extractor} is now {model}: "
        "install that version, or run `timeloom reindex`"
    )


def begin_reindex(store: Store, asked: str | None) -> str:
    """From now on it is the archive's extractor, so a reindex that is interrupted only needs to be run again."""
    extractor, model = identify(asked or recorded(store)["extractor"])
    store.ledger.update(*_SETTING, lambda _: {"extractor": extractor, "model": model, "unfinished": True})
    return extractor


def finish_reindex(store: Store, extractor: str) -> None:
    """Unless another reindex, to another extractor, has begun since."""
    store.ledger.update(*_SETTING, lambda old: old and old | {"unfinished": old["extractor"] != extractor})


def unfinished_reindex(store: Store) -> list[str]:
    """A note, if there is one."""
    setting = recorded(store)
    note = f"A reindex with {setting['extractor']} has not finished, so some names may be old: run `timeloom reindex`."
    return [note] if setting["unfinished"] else []


def recorded(store: Store) -> Document:
    return store.ledger.get(*_SETTING) or _DEFAULT
