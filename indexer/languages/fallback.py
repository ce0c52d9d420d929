"""What can be read in any language without knowing it. A language subclasses these, and overrides what it knows."""

import functools
import re
from collections.abc import Iterable, Mapping, Sequence, Set
from types import MappingProxyType
from typing import TYPE_CHECKING

from indexer.caches import remembering
from indexer.languages import stemming
from indexer.languages.codes import NAMES
from indexer.languages.protocol import Blemish, Cues, DateRole, Fault, NamedEvent, Names, NameUse, Scans, Tagger
from indexer.periods import Period
from indexer.records import DateMention, NameMention, Span
from indexer.words import words

if TYPE_CHECKING:
    from indexer.languages.sentences.splitter import Splitter

# What each of a language's tables would tell.
_PARTS = {
    "words": "stop words",
    "sentences": "abbreviations",
    "names": "names",
    "cues": "signs of a quotable sentence",
    "dates": "words for dates such as “yesterday”",
}
_HYPHEN_AT_LINE_END = re.compile(r"(?<=[^\W\d_])[-¬\xad]\n(?=[^\W\d_])")


class FallbackCues:
    """Every date is taken to date its event, and no wording is held against a sentence."""

    calendar_stems: Set[str] = frozenset()
    generic_stems: Set[str] = frozenset()
    vague_stems: Set[str] = frozenset()
    noun_marks: Set[str] = frozenset()
    asking_stems: Set[str] = frozenset()
    framing_stems: Set[str] = frozenset()
    strife_stems: Set[str] = frozenset()
    worldwide_stems: Set[str] = frozenset()
    subordinating_stems: Set[str] = frozenset()
    false_news: Set[str] = frozenset()
    news_kinds: Mapping[str, Set[str]] = MappingProxyType({})

    def date_role(self, before: str, phrase: str, after: str) -> DateRole:
        return DateRole.EVENT if before else DateRole.SCENE

    def event_named(self, before: str, phrase: str, after: str) -> NamedEvent | None:
        return None

    def is_boilerplate(self, sentence: str) -> bool:
        return False

    def faults(self, sentence: str) -> Fault:
        return Fault(0)

    def blemishes(self, sentence: str) -> Blemish:
        return Blemish(0)

    def is_forecast(self, sentence: str) -> bool:
        return False

    def is_reaction(self, sentence: str) -> bool:
        return False

    def is_attributed(self, sentence: str) -> bool:
        return False

    def proper_nouns(self, sentence: str) -> list[str]:
        return []  # A capital proves nothing: German gives one to every noun.

    def main_clause(self, sentence: str) -> Span:
        return Span(0, len(sentence))

    def news_title(self, title: str) -> Span | None:
        return None if title.endswith(("?", "？", "؟")) else Span(0, len(title))


class FallbackNames:
    """Only a tagger finds names, and each stands as it is written."""

    known: Mapping[str, str] = MappingProxyType({})

    def find(
        self, text: str, sentences: Sequence[Span], title: str, tagger: Tagger | None = None
    ) -> tuple[NameMention, ...]:
        entities = tagger(text, sentences) if tagger else []
        return tuple(NameMention(start, end, self.tidy(text[start:end]), kind) for start, end, kind in entities)

    def tidy(self, written: str) -> str:
        return " ".join(written.split())

    def known_name(self, name: str) -> str | None:
        return self.known.get(name)

    def without_title(self, name: str) -> str:
        return name

    def likely_short_forms(self, name: str) -> Sequence[str]:
        return ()

    def is_generic(self, name: str) -> bool:
        return False

    def type_of(self, name: str, uses: Iterable[NameUse]) -> str | None:
        return None

    def sound(self, name: str) -> str:
        return "".join(words(name))

    def are_variants(self, name: str, other: str) -> bool:
        return self.sound(name) == self.sound(other)


class FallbackScans:
    """With no dictionary, only a hyphen shows that a word is broken, and no word looks misread."""

    def rejoined(self, text: str, *, if_possible: bool = False) -> str:
        return _HYPHEN_AT_LINE_END.sub("", text)

    def misprints(self, sentence: str) -> float:
        return 0

    def unknown_names(self, sentence: str) -> list[str]:
        return []

    def opens_item(self, text: str, start: int) -> bool:
        return False


class Fallback:
    """Words are stemmed if Snowball can, punctuation ends sentences, and dates need digits or the name of a month."""

    false_initials: Set[str] = frozenset()

    def __init__(self, code: str) -> None:
        self.code = code
        self.name = NAMES.get(code, code)

    @property
    def lacks(self) -> Sequence[str]:
        stems = ["word endings"] if stemming.snowball(self.code) is stemming.unchanged else []
        return [*stems, *(part for table, part in _PARTS.items() if not self.has_table(table))]

    def has_table(self, name: str) -> bool:
        return False

    @property
    def stop_stems(self) -> Set[str]:
        return frozenset()

    @property
    def names(self) -> Names:
        return FallbackNames()

    @property
    def cues(self) -> Cues:
        return FallbackCues()

    @property
    def scans(self) -> Scans:
        return FallbackScans()

    def stem(self, word: str) -> str:
        return self._stem(word)

    def stems(self, text: str) -> list[str]:
        return list(map(self._stem, words(text)))

    @functools.cached_property
    def _stem(self) -> stemming.Stem:
        return remembering(self._stemmer())

    def _stemmer(self) -> stemming.Stem:
        return stemming.with_guessed_accents(stemming.snowball(self.code), self.code)

    def split_sentences(self, text: str) -> tuple[Span, ...]:
        return self._splitter.split(text)

    @functools.cached_property
    def _splitter(self) -> "Splitter":
        from indexer.languages.sentences.splitter import SentenceTable, Splitter

        return Splitter(SentenceTable())

    def find_dates(self, text: str, published: Period | None) -> list[DateMention]:
        from indexer.languages.dates.locales import finder_for

        return finder_for(self.code).find(text, published)
