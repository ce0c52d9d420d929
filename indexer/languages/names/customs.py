"""All that linking and the comparing of spellings ask of a language."""

from collections.abc import Callable, Mapping, Set
from typing import NamedTuple

from indexer.languages.names.forms import ShortForms


class Customs(NamedTuple):
    known: Mapping[str, str]  # Each form of a well-known name, with the name that it stands for.
    given_names: Set[str]
    family_names_first: Set[str]  # "Xi"
    excluded_by: Mapping[str, Set[str]]  # The given names that a title rules out: men's for "Mrs".
    is_ordinary: Callable[[str], bool]
    short_forms: Callable[[str, str], ShortForms]  # Of a name, and its type if a tagger gave one.
    may_abbreviate: Callable[[str, str], bool]  # An acronym in brackets, and the name before it.
