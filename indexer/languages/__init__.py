"""What Timeloom knows of each language. A folder here is one if it gives a `Language` as `LANGUAGE`."""

import functools
import importlib
import pkgutil

from indexer.languages import english
from indexer.languages.fallback import Fallback
from indexer.languages.protocol import Language

__all__ = ["DEFAULT", "Language", "for_code", "stem", "stems"]

DEFAULT: Language = english.LANGUAGE  # Every article and every query is read in it.
stem, stems = DEFAULT.stem, DEFAULT.stems


@functools.cache
def for_code(code: str) -> Language:
    """The language with this ISO 639-1 code, or the fallback where it has no folder."""
    folders = (module.name for module in pkgutil.iter_modules(__path__) if module.ispkg)
    packages = (importlib.import_module(f"{__name__}.{folder}") for folder in folders)
    known = (package.LANGUAGE for package in packages if hasattr(package, "LANGUAGE"))
    return next((language for language in known if language.code == code), Fallback(code))
