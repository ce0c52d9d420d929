"""The words that keep a sentence from being quoted alone."""

import re

from indexer.languages.furniture import MARKS
from indexer.languages.protocol import Blemish, Fault
from indexer.languages.tabled.cues.table import WordingTable
from indexer.languages.tabled.phrases import any_phrase, anywhere

_FURNITURE = re.compile(rf"^(?:[\[(*>_=]|\d\d?[.:h]\d\d\b(?!\.\d))|{MARKS}")
_PICTURE_CREDIT = r"Getty Images|Copyright \d|©|/ ?(?:Reuters|REUTERS|AFP|AP|EPA|EFE|ANSA|Lusa|dpa|Getty)\W*$"
_DIALOGUE = ("-", "–", "—")
_LONGEST_FRAME = 70


class Quotability:
    def __init__(self, table: WordingTable) -> None:
        articles = "|".join(table.articles.split()) or "(?!)"
        self._appeal = re.compile(rf"\W*{any_phrase(table.appeals)}")
        self._credit = re.compile(f"{_PICTURE_CREDIT}|{any_phrase(table.credits)}")
        self._gap = re.compile(rf" (?:{articles}) ?[,.](?:\s|$)|\(\s*[,;]?\s*\)|, ?[,.]")
        self._dangling = anywhere(f"{table.dangling}, {table.pronouns}")
        self._speech = anywhere(table.speech)
        self._vague = re.compile(rf"[^,]{{1,{_LONGEST_FRAME}}}[\d,] {any_phrase(table.pronouns)}")
        self._run_in = re.compile(rf"(?:[\w-]+ ){{1,5}}(?=[A-Z])(?i:{articles}) [a-z]")

    def is_boilerplate(self, sentence: str) -> bool:
        return bool(self._appeal.match(sentence) or self._credit.search(sentence))

    def faults(self, sentence: str) -> Fault:
        signs = {
            Fault.FRAGMENT: self._gap.search(sentence),
            Fault.FURNITURE: _FURNITURE.search(sentence) or self.is_boilerplate(sentence),
            Fault.DANGLING: self._dangling.match(sentence),
            Fault.SPEECH: sentence.startswith(_DIALOGUE) or self._is_personal(sentence),
        }
        return Fault(sum(fault for fault, sign in signs.items() if sign))

    def blemishes(self, sentence: str) -> Blemish:
        found = Blemish.VAGUE_SUBJECT if self._vague.match(sentence) else Blemish(0)
        return found | Blemish.RUN_IN_HEADING if self._run_in.match(sentence) else found

    def _is_personal(self, sentence: str) -> bool:
        """With a capital in mid-sentence, such a word is in a name: "Cosa Nostra", "Podemos"."""
        return any(word[0].islower() or not word.start() for word in self._speech.finditer(sentence))
