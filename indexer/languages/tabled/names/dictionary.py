"""Whether a word with a capital is an ordinary one, by pyspellchecker's list of a language's words."""

import functools
import gzip
from collections import Counter
from importlib import resources

import msgspec

from indexer.caches import remembering
from indexer.languages.stemming import snowball
from indexer.languages.tabled.names.table import NameTable

_RARE = 50  # The count that the lists give to every word that their corpus hardly has.
_SHORTEST_HEAD, _SHORTEST_MODIFIER, _LONGEST_WORD = 4, 3, 60


class Dictionary:
    """With no list for the language, every word may be ordinary."""

    def __init__(self, code: str, table: NameTable) -> None:
        file = resources.files("spellchecker") / "resources" / f"{code}.json.gz"
        listing = gzip.decompress(file.read_bytes()) if file.is_file() else b"{}"
        self._counts = msgspec.json.decode(listing, type=dict[str, int])
        self._stem, self._table = snowball(code), table
        self._common_endings = tuple(table.common_endings.split())
        self._place_endings = tuple(table.place_endings.split())
        self.is_ordinary = remembering(self._is_ordinary)

    def has(self, word: str) -> bool:
        return word.lower() in self._counts

    def is_common(self, word: str) -> bool:
        return self._counts.get(word.lower(), 0) > _RARE

    def has_common_ending(self, word: str) -> bool:
        return word[2:].endswith(self._common_endings) and not word.endswith(self._place_endings)

    def _is_ordinary(self, word: str) -> bool:
        lower = word.lower()
        if not self._counts or len(word) > _LONGEST_WORD or self.has_common_ending(lower):
            return True
        if not self._table.capitalises_nouns:
            return self._stem(lower) in self._forms
        if self._is_noun(lower):
            return True
        cuts = range(_SHORTEST_MODIFIER, len(lower) - _SHORTEST_HEAD + 1)
        splits = ((lower[:cut], lower[cut:]) for cut in cuts if lower[cut:] in self._counts)
        return not lower.endswith(self._place_endings) and any(self._is_compound(*split) for split in splits)

    def _is_compound(self, modifier: str, head: str) -> bool:
        forms = (modifier, modifier[:-1], f"{modifier}e", f"{modifier}en")  # With a joint, or without its ending.
        return any(form in self._counts for form in forms) and self._is_noun(head)

    def _is_noun(self, word: str) -> bool:
        """The German list has names too. They are rare in it, and take no ending but the genitive's."""
        return self._forms[self._stem(word)] > 1 or self.is_common(word) or self.is_common(word.removesuffix("s"))

    @functools.cached_property
    def _forms(self) -> Counter[str]:
        """How many words have each stem, not counting a word with an "s" added."""
        words = (word for word in self._counts if not (word[-1] == "s" and word[:-1] in self._counts))
        return Counter(map(self._stem, words))
