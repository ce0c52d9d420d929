"""A text, and bounded looks at the words around a place in it. The bounds keep the whole resolver linear."""

import re
from collections.abc import Set
from typing import NamedTuple

# Each keeps the length, so that offsets hold. "â€" is what the wrong encoding makes of a curly quote.
_PLAIN = {"’": "'", "‘": "'", "“": '"', "”": '"', "â€": " '"}
_PLAIN |= dict.fromkeys("‐‑‒–−", "-") | dict.fromkeys("\xa0\u2009\u202f", " ")
_PLAIN |= {"-lrb-": "    (", "-rrb-": ")    ", "-lsb-": "    [", "-rsb-": "]    "}
_NEAR, _SENTENCE_REACH = 32, 240

_LINE_START, _LINE_END = re.compile(r"(?m)^[^\w\n]{0,4}\Z"), re.compile(r"[^\w\n]{0,4}\n")
_STOP = re.compile(r"[.!?][\"')]{0,3}(?=\s)|\n\r?\n")


class Neighbours(NamedTuple):
    """The two tokens on each side of a phrase, in lower case, and empty beyond the text."""

    second_before: str
    before: str
    after: str
    second_after: str


class Passage:
    token = re.compile(r"won't|[^\W_]+|'s\b|--|\S|\n(?=\r?\n)")

    def __init__(self, text: str, abbreviations: Set[str]) -> None:
        """A full stop after one of the `abbreviations` ends no sentence."""
        self.text, self._abbreviations = text, abbreviations
        self.folded = text.replace("İ", "i").lower()  # No other letter grows longer in lower case.
        for fancy, plain in _PLAIN.items():
            self.folded = self.folded.replace(fancy, plain)

    def tokens(self, start: int, end: int) -> list[str]:
        return self.token.findall(self.folded, max(start, 0), end)

    def neighbours(self, start: int, end: int) -> Neighbours:
        """A hyphen that joins a word to the phrase is passed over: "mid-1996", "a 2000-strong force"."""
        start -= self.folded[max(start - 1, 0) : start] == "-"
        end += self.folded[end : end + 1] == "-"
        before = ["", "", *self.tokens_before(start)]
        after = [*self.tokens(end, end + _NEAR), "", ""]
        return Neighbours(before[-2], before[-1], after[0], after[1])

    def tokens_before(self, position: int) -> list[str]:
        """The last few."""
        return self.tokens(position - _NEAR, position)

    def token_after(self, position: int) -> str:
        token = self.token.search(self.folded, position, position + _NEAR)
        return token[0] if token else ""

    def preceded_by(self, pattern: re.Pattern[str], position: int) -> bool:
        """`pattern` ends in `\\Z`, and is tried on the few words before the position."""
        return bool(pattern.search(self.folded, max(position - _NEAR, 0), position))

    def followed_by(self, pattern: re.Pattern[str], position: int) -> bool:
        return bool(pattern.match(self.folded, position, position + _NEAR))

    def written_before(self, position: int) -> str:
        """The word before a position on the same line, in its own case."""
        return "".join(self.text[max(position - _NEAR, 0) : position].rpartition("\n")[2].split()[-1:])

    def written_after(self, position: int) -> str:
        """The word that follows a position after one space, in its own case."""
        head, _, rest = self.text[position : position + _NEAR].partition(" ")
        return "" if head else rest.partition(" ")[0]

    def tells_case(self, position: int) -> bool:
        """Whether capitals mean anything here, as they do not in lower-cased text, capitals or a Title Case line."""
        before = self.text[max(position - _SENTENCE_REACH, 0) : position].rpartition("\n")[2]
        line = before + self.text[position : position + _SENTENCE_REACH].partition("\n")[0]
        return not line.islower() and any(len(word) > 2 and word.islower() for word in line.split())

    def opens_line(self, position: int) -> bool:
        """Whether only a bullet or a dash stands before it."""
        return self.preceded_by(_LINE_START, position)

    def fills_line(self, start: int, end: int) -> bool:
        return self.followed_by(_LINE_END, end) and self.opens_line(start)

    def sentence_before(self, position: int) -> list[str]:
        return self.tokens(self.sentence_start(position), position)

    def sentence_after(self, position: int) -> list[str]:
        return self.tokens(position, self.sentence_end(position))

    def sentence_end(self, position: int) -> int:
        reach = position + _SENTENCE_REACH
        stops = _STOP.finditer(self.folded, position, reach)
        return next((stop.start() for stop in stops if self._ends_sentence(stop)), reach)

    def sentence_start(self, position: int) -> int:
        reach = max(position - _SENTENCE_REACH, 0)
        stops = reversed(list(_STOP.finditer(self.folded, reach, position)))
        return next((stop.end() for stop in stops if self._ends_sentence(stop)), reach)

    def _ends_sentence(self, stop: re.Match[str]) -> bool:
        position = stop.start()
        if stop[0] != "." or not self.folded[position - 1 : position].isalpha():
            return True
        word = self.tokens(position - 6, position)[-1]
        return len(word) > 1 and word not in self._abbreviations
