"""Runs of capitalised words with the small words between them, and what stands before each."""

import re
from enum import Enum, auto
from typing import NamedTuple

from indexer.languages.letters import CAPITAL
from indexer.languages.names.forms import PARTICLES
from indexer.languages.tabled.names.lexicon import Lexicon
from indexer.languages.tabled.phrases import any_phrase

_LOOK_BACK = 40
_OPENING_MARKS = frozenset(".!?:…¿¡«»„“\"'‘`—–-|•*")
_REST = rf"[\w\xad\u0300-\u036f]*+(?:(?:[-'’]|[.&](?={CAPITAL})|\.-|\.(?=com\b))[\w\xad]++)*+"
_GAP = r"(?:(?<![.\d])\.)?\s{1,2}+"  # Within a sentence, a full stop is an abbreviation's.
_LOWER_CASE_WORD = re.compile(r"\s[a-zß-ÿ]")
_LETTER = re.compile(r"\w")
_TOKEN = re.compile(r"[^\s'’]+['’]?")
_SHORTEST_HEADLINE = 4  # Spaces.


class Lead(Enum):
    """What stands before a run."""

    NOTHING = auto()  # Any word would have a capital here.
    DETERMINER = auto()  # An article, a number or an adjective.
    TITLE = auto()
    OFFICE = auto()  # "the president of"
    OTHER = auto()


class Run(NamedTuple):
    start: int
    text: str
    lead: Lead


class Runs:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._is_inflected = lexicon.table.capitalises_nouns
        joints = lexicon.joints
        small = "|".join(sorted(joints - lexicon.elisions))
        elided = "|".join(sorted(lexicon.elisions & joints)) or "(?!)"
        # "Union européenne", "Conseil de sécurité"
        inside = {word for form in lexicon.known for word in re.split("[ ']", form) if word.islower()} - joints
        trailing = ", ".join([*sorted(inside), "" if self._is_inflected else lexicon.table.adjectives])
        self.pattern = re.compile(
            rf"{CAPITAL}(?<![\w@#].)(?<!\w[-.].){_REST}"
            rf"(?:{_GAP}(?:(?:{small}) ){{0,3}}(?:(?:{elided})['’]|[ae]l-)?"
            rf"(?:{CAPITAL}{_REST}|{any_phrase(trailing)})){{0,30}}+"
        )
        self._particles = re.compile(rf"(?<![\w'’])(?:(?:{'|'.join(PARTICLES)})[ -]){{1,2}}$")

    def placed(self, run: re.Match[str]) -> Run:
        """`run` is a match of `pattern` within a sentence."""
        text, first = run.string, run.start()
        before = text[max(run.pos, first - _LOOK_BACK) : first]
        tokens = _TOKEN.findall(before)
        if tokens and tokens[-1].rstrip("-") in PARTICLES and (particles := self._surname_start(before, run[0])):
            first -= len(particles)
            tokens = _TOKEN.findall(before.removesuffix(particles))
        return Run(first, text[first : run.end()], self._lead(tokens, text[run.end() : run.end() + 1]))

    def _surname_start(self, before: str, run: str) -> str:
        """The particles before a run, if they are surely its own: "van", "al-", the "de" of "de Gaulle"."""
        found = self._particles.search(before)
        both = found[0] if found else ""
        for particles in (both, both.partition(" ")[2]):
            is_foreign = particles.partition(" ")[0] in self._lexicon.foreign_particles or particles[2:] == "-"
            if particles and (is_foreign or self._lexicon.surname(particles + run.partition(" ")[0])):
                return particles
        return ""

    def _lead(self, tokens: list[str], after: str) -> Lead:
        if not any(map(_LETTER.search, tokens)):
            return Lead.NOTHING
        word = tokens[-1].lower().rstrip("'’") or "'"
        if word.rstrip(".").replace("-", "").isalpha() and self._lexicon.title_in(word):
            return Lead.TITLE
        if word[-1] in _OPENING_MARKS and not word[0].isdigit():
            is_quoted_name = after in _OPENING_MARKS and after not in ".!?:" and word[-1] not in ".!?:"
            return Lead.OTHER if is_quoted_name else Lead.NOTHING
        if word in self._lexicon.links and self._lexicon.title_in(self._before_links(tokens)):
            return Lead.OFFICE
        if word in self._lexicon.determiners or (self._is_inflected and self._describes(word, tokens)):
            return Lead.DETERMINER
        return Lead.OTHER

    def _before_links(self, tokens: list[str]) -> str:
        return next((token for token in reversed(tokens) if token.rstrip("'’") not in self._lexicon.links), "")

    def _describes(self, word: str, tokens: list[str]) -> bool:
        """Whether it is a number, or ends as an adjective does. "-te" is a verb's ending too."""
        if word[0].isdigit():
            return word[-1] != ","
        if word.endswith("te"):
            return len(tokens) > 1 and tokens[-2].lower() in self._lexicon.determiners
        return word.endswith(("e", "em", "en", "er", "es")) and word not in self._lexicon.stop_words


def is_title_case(text: str, start: int, end: int) -> bool:
    return not _LOWER_CASE_WORD.search(text, start, end) and text.count(" ", start, end) >= _SHORTEST_HEADLINE
