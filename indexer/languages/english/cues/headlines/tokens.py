"""A sentence as words and marks, in which a quotation or a bracket is one word and so cannot be cut."""

import re
from typing import NamedTuple

from indexer.languages.english.cues.headlines import lexicon

_PIECE = re.compile(r"""[,;:](?!\d)|—|--+|(?:[^\s,;:—()\[\]"“”-]|[,:;](?=\d)|-(?!-))+|\S""")
_CLOSERS = {"(": ")", "[": "]", "“": '”"', '"': '"”'}
_OPENS_SINGLE = re.compile(r"['‘][^\W\d]")
_CLOSES_SINGLE = re.compile(r"['’][.!?]?$")
_DASHES = ("—", "–", "-", "--")


class Token(NamedTuple):
    """`word` is as written, but for a final stop. Every dash is "—"."""

    word: str
    start: int
    end: int

    @property
    def is_mark(self) -> bool:
        return self.word in (",", ";", ":", "—", "")

    @property
    def is_name(self) -> bool:
        return self.word[:1].isupper() or self.word.startswith(("al-", "el-"))

    @property
    def is_number(self) -> bool:
        return self.word.lstrip("$£€")[:1].isdigit() or self.word.lower().partition("-")[0] in lexicon.NUMBERS

    @property
    def is_adverb(self) -> bool:
        is_formed = self.word.endswith("ly") and self.word.islower() and self.word not in lexicon.NOT_ADVERBS
        return is_formed or self.word in lexicon.ADVERBS

    @property
    def is_participle(self) -> bool:
        """Or a past tense, which mostly looks the same."""
        is_regular = self.word.endswith("ed") and self.word.islower() and self.word not in lexicon.NOT_PARTICIPLES
        return is_regular or self.word in lexicon.IRREGULAR_PAST or self.word in lexicon.IRREGULAR_PARTICIPLES

    @property
    def is_gerund(self) -> bool:
        return self.word.endswith("ing") and self.word.islower() and self.word not in lexicon.PREPOSITIONS


class Tokens(list[Token]):
    def at(self, place: int) -> Token:
        """An empty mark beyond either end."""
        return self[place] if 0 <= place < len(self) else Token("", 0, 0)

    def words(self, start: int, end: int) -> list[str]:
        return [token.word for token in self[start:end]]


def tokenize(sentence: str, start: int = 0) -> Tokens:
    """What is opened and never closed runs to the end."""
    spans: list[tuple[int, int]] = []
    awaited: list[str] = []
    for piece in _PIECE.finditer(sentence, start):
        text = piece[0]
        spans.append((spans.pop()[0] if awaited else piece.start(), piece.end()))
        if awaited and len(text) == 1 and text in awaited[-1]:
            awaited.pop()
        elif text in _CLOSERS:
            awaited.append(_CLOSERS[text])
        elif not awaited and _OPENS_SINGLE.match(text):
            awaited.append("'’")
        if awaited == ["'’"] and _CLOSES_SINGLE.search(text):
            awaited.pop()
    tokens = Tokens(Token(_spelling(sentence[slice(*span)]), *span) for span in spans)
    if tokens and (last := tokens.pop()).word != ".":
        tokens.append(last._replace(word=last.word.removesuffix(".")))
    return tokens


def _spelling(written: str) -> str:
    return "—" if written in _DASHES else written.replace("’", "'")
