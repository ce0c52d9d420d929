"""How a table lists its phrases.

Commas part the entries, and `|` the spellings of one entry. `[oa]` is one of those letters, `(le|la)` is one of those
words, and `?` makes either optional: "pasad[oa]s?" is four words. In a frame, `_` stands for what the phrase goes with:
"hace _, _ atrás".
"""

import itertools
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Generic, TypeVar

from indexer.languages.dates.notation import any_of
from indexer.words import fold

Meaning = TypeVar("Meaning")

_PART = re.compile(r"(?:\[(?P<letters>[^]]+)]|\((?P<words>[^)]+)\)|(?P<letter>.))(?P<optional>\??)")
_SPELLING = re.compile(r"(?:\([^)]*\)|[^|])+")
_SPACE_AFTER_MARK = re.compile(r"(?<=['.]) ")


def plain(phrase: str) -> str:
    """A phrase as the tables hold it, however the text spaces it."""
    return _SPACE_AFTER_MARK.sub("", " ".join(phrase.split()))


def phrases(listing: str) -> frozenset[str]:
    return frozenset(phrase for entry in listing.split(",") for phrase in _spelled_out(entry))


def meanings(listings: Iterable[tuple[str, Meaning]]) -> dict[str, Meaning]:
    """Each phrase with the meaning of its listing, also as it is typed without accents."""
    return {form: meaning for listing, meaning in listings for word in phrases(listing) for form in (word, fold(word))}


def numbered(listing: str, start: int = 1, step: int = 1) -> dict[str, int]:
    return meanings(zip(listing.split(","), itertools.count(start, step)))


def tokenizer(listed: Iterable[str], token: str) -> re.Pattern[str]:
    """It takes each listed phrase of several words for one token. `*` stands for two small letters or more."""
    in_a_row = any_of(phrase for phrase in listed if " " in phrase).replace("*", "[a-zß-ÿ]{2,}")
    return re.compile(rf"(?:{in_a_row or '(?!)'})\b|{token}")


class Frames(Generic[Meaning]):
    """Phrases that stand `before` what they go with, and those that stand `after` it."""

    def __init__(self, frames: Mapping[str, Meaning]) -> None:
        if unplaced := [frame for frame in frames if not frame.endswith("_") and not frame.startswith("_")]:
            raise ValueError(f"{unplaced[0]!r} must start or end with _, to show what it goes with")
        self.before = {plain(frame[:-1]): meaning for frame, meaning in frames.items() if frame.endswith("_")}
        self.after = {plain(frame[1:]): meaning for frame, meaning in frames.items() if frame.startswith("_")}

    def meaning(self, before: str | None, after: str | None) -> Meaning | None:
        """Where there are both, the later says more: "ce lundi dernier"."""
        if after:
            return self.after[plain(after)]
        return self.before[plain(before)] if before else None


def _spelled_out(entry: str) -> Iterator[str]:
    for spelling in _SPELLING.findall(" ".join(entry.split())):
        for parts in itertools.product(*map(_choices, _PART.finditer(spelling))):
            phrase = plain("".join(parts))
            yield phrase
            if phrase.endswith(tuple("àèìòù")):  # Where a keyboard lacks them, Italian writes "lunedi'".
                yield f"{phrase[:-1]}{fold(phrase[-1])}'"


def _choices(part: re.Match[str]) -> list[str]:
    choices = part["words"].split("|") if part["words"] else list(part["letters"] or part["letter"])
    return [*choices, ""] if part["optional"] else choices
