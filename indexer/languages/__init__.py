"""What Timeloom knows of each language. A language is a folder here that gives its `Language` as `LANGUAGE`."""

import functools
import importlib
import pkgutil

from indexer.languages import english
from indexer.languages.fallback import Fallback
from indexer.languages.protocol import Language

__all__ = ["DEFAULT", "Language", "for_code", "note_on", "stem", "stems", "with_folders"]

DEFAULT: Language = english.LANGUAGE  # An article with no language is read in it.
stem, stems = DEFAULT.stem, DEFAULT.stems


@functools.cache
def for_code(code: str) -> Language:
    """The language with this ISO 639-1 code, or the fallback where it has no folder. With no code, it is English."""
    return DEFAULT if code in ("", DEFAULT.code) else with_folders().get(code) or Fallback(code)


def with_folders() -> dict[str, Language]:
    """By code. Every package here is imported, so its `__init__.py` must leave the rest until it is used."""
    folders = (module.name for module in pkgutil.iter_modules(__path__) if module.ispkg)
    packages = (importlib.import_module(f"{__name__}.{folder}") for folder in folders)
    return {package.LANGUAGE.code: package.LANGUAGE for package in packages if hasattr(package, "LANGUAGE")}


def note_on(language: Language) -> str | None:
    """What a user should know of results in a language that is read only in part."""
    if not language.lacks:
        return None
    *others, last = language.lacks
    lacked = f"{', '.join(others)} or {last}" if others else last
    return f"{language.name} is read only in part: Timeloom does not know its {lacked}."
