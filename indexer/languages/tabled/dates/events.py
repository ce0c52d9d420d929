"""Whether a date is that of an event which the words before it name: "der Anschlag vom 11. September"."""

from itertools import takewhile

from indexer.languages.dates.named_days.naming import REACH, Naming
from indexer.languages.tabled.dates.listings import meanings, phrases, tokenizer
from indexer.languages.tabled.dates.table import DateTable

_TOKEN = r"\w+'?|[^\s\w-]|\n"
_MOST_MODIFIERS, _LONGEST_PLACE = 2, 4  # Words.


class EventNames:
    def __init__(self, table: DateTable) -> None:
        events, forms, signs = table.events, table.forms, table.signs
        self._kinds = meanings((nouns, kind) for kind, nouns in events.nouns.items())
        self._telling = {
            kind: phrases(f"{nouns}, {events.reports.get(kind, '')}") for kind, nouns in events.nouns.items()
        }
        self._token = tokenizer(self._kinds, _TOKEN)
        self._months = phrases(table.calendar.months)
        self._links, self._new, self._placing = phrases(events.links), phrases(events.new), phrases(events.placing)
        self._small_words = phrases(f"{forms.articles}, {forms.of}") | self._links
        self._breaks = phrases(f"{signs.function_words}, {forms.to}, {signs.starting}") - self._small_words

    def kind_before(self, before: str) -> str | None:
        """As in "l'attaque de lundi" or "un attentat terroriste du 3 mai"."""
        lead = self._lead(before)
        return self._kinds[lead[1]] if lead else None

    def naming(self, before: str, after: str) -> Naming | None:
        """None for "un attentat du 3 mai", which the reader is not expected to know."""
        lead = self._lead(before)
        if not lead or lead[0] in self._new:
            return None
        kind = self._kinds[lead[1]]
        return Naming(kind, self._place(after), self._telling[kind])

    def is_bare(self, phrase: str) -> bool:
        """Whether a date is only a day and its month."""
        return phrase[:1].isdigit() and self._token.findall(phrase.lower())[-1] in self._months

    def _lead(self, before: str) -> list[str]:
        """The word before an event's noun, and the noun."""
        *words, link = ["", "", *self._token.findall(before[-REACH:].lower().replace("’", "'"))]
        if link not in self._links:
            return []
        for place in reversed(range(max(len(words) - 1 - _MOST_MODIFIERS, 1), len(words))):
            if words[place] in self._kinds:
                return words[place - 1 : place + 1]
            if words[place] in self._breaks or not words[place][:1].isalpha():
                break
        return []

    def _place(self, after: str) -> frozenset[str]:
        first, *rest = [*self._token.findall(after[:REACH].replace("’", "'")), ""]
        words = takewhile(lambda word: word[:1].isupper() or word in self._small_words, rest[:_LONGEST_PLACE])
        return frozenset(word.lower() for word in words if word[0].isupper() and first in self._placing)
