"""Whether a sentence can be quoted alone."""

import re

from indexer.languages import DEFAULT, Language
from indexer.languages.protocol import Fault

SHORTEST, LONGEST = 6, 60  # Words.
_MOST_READ = 600  # Characters.

_QUOTE = re.compile(r"""["“”„«»]|``|'{2}""")
_QUOTATION_OR_QUESTION = re.compile(r"""^["“”„«»`'‘「]|[?？؟]\W*$""")
_ENDS_WHOLE = re.compile(r"""[.!?。！？؟।۔։።\u0e01-\u0e4e](?:\s?(?:["“”«»’')\]」]|-RRB-))*$""")  # Thai has no stop.
_STARTS_WHOLE = re.compile(r"""[^\Wa-z]|[a-z]{1,3}-?[A-Z]|["“„«»‘'`$£€¿¡「]""")
_UNSPACED_WORD = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]{2}|[\u0e01-\u0e4e]{6}")  # Of about the usual length.


def faults(sentence: str, language: Language = DEFAULT) -> Fault:
    length = sum(token[0].isalnum() for token in sentence.split())
    length += 0 if sentence.isascii() else len(_UNSPACED_WORD.findall(sentence))
    found = Fault.FRAGMENT if length < SHORTEST or not _is_whole(sentence) else Fault(0)
    if length > LONGEST:  # Only its start is read, which bounds the time that a sentence can take.
        return found | Fault.LONG | language.cues.faults(sentence[:_MOST_READ]) & Fault.FURNITURE
    if _QUOTATION_OR_QUESTION.search(sentence):
        found |= Fault.SPEECH
    return found | language.cues.faults(sentence)


def _is_whole(sentence: str) -> bool:
    starts_whole = _STARTS_WHOLE.match(sentence) or sentence.islower()
    is_balanced = len(_QUOTE.findall(sentence)) % 2 == 0 and sentence.count("(") == sentence.count(")")
    return bool(starts_whole and is_balanced and _ENDS_WHOLE.search(sentence))
