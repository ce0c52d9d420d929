"""A text with the lexicon that it is read by."""

import re

from indexer.languages.dates import passage
from indexer.languages.dates.occurrences import Tense
from indexer.languages.tabled.dates.lexicon import Lexicon
from indexer.records import Span

_NEXT_WORDS = re.compile(r" {1,3}([^\W\d_]+)(?: ([^\W\d_]+))?")
_LONGEST_TITLE = 3  # Letters: "Dr.", "Sra.".


class Passage(passage.Passage):
    token = re.compile(r"[^\W_]+'?|\S|\n(?=\r?\n)")  # An elided word keeps its apostrophe: "l'", "dell'".

    def __init__(self, text: str, lexicon: Lexicon) -> None:
        super().__init__(text, lexicon.short_months.keys())
        self.lexicon = lexicon

    def follows(self, rule: str, start: int) -> bool:
        return self.preceded_by(self.lexicon.notation.compile(rf"(?<!\w)(?:{rule}) \Z"), start)

    def precedes(self, rule: str, end: int) -> bool:
        return self.followed_by(self.lexicon.notation.compile(rule), end)

    def leads(self, start: int) -> list[str]:
        """The words before a date, back to its preposition: "hasta finales de", "jusqu'au"."""
        leads = []
        for word in reversed(self.tokens_before(start)):
            leads.append(word)
            if word not in self.lexicon.signposts.parts_of_period:
                break
        return leads

    def is_led(self, start: int) -> bool:
        """Whether a word such as "in", "since" or "early" stands before this place, articles aside."""
        return not self.lexicon.leads_time.isdisjoint(self.leads(start))

    def precedes_noun(self, end: int) -> bool:
        """Whether a noun follows, or an adjective and its noun, for a number to count."""
        words = _NEXT_WORDS.match(self.text, end)
        if not words or self.token_after(end) in self.lexicon.function_words or self.lexicon.conjugation.of(words[1]):
            return False
        return not self.lexicon.capitalises_nouns or any(word[0].isupper() for word in words.groups() if word)

    def tense(self, start: int, end: int) -> Tense:
        """The words before a date outweigh its verb: "since" and "the attack of" look back, "postponed until" ahead."""
        lexicon, leads = self.lexicon, self.leads(start)
        if not lexicon.surely_since.isdisjoint(leads):
            return Tense.PAST
        sentence = Span(self.sentence_start(start), self.sentence_end(end))
        before, after = self.text[sentence.start : start], self.text[end : sentence.end]
        if lexicon.events.kind_before(before):
            return Tense.SURELY_PAST
        if not lexicon.aims.isdisjoint(leads) and self._is_announced(start, sentence):
            return Tense.FUTURE
        is_goal, is_deadline = not lexicon.leads_goal.isdisjoint(leads), not lexicon.leads_deadline.isdisjoint(leads)
        tense = lexicon.conjugation.tense_between(before, after, is_goal=is_goal, is_deadline=is_deadline)
        is_since = not lexicon.since.isdisjoint(leads)
        if tense.looks_ahead and self._has("<timetable>", sentence):
            return Tense.FUTURE
        if is_since and not tense.looks_ahead:
            return Tense.PAST
        heads_entry = after.startswith(":") and not any(map(str.isalpha, before))
        if tense is Tense.PROBABLY_FUTURE and (is_since or heads_entry) and not self.precedes("<any_weekday>", start):
            return Tense.UNKNOWN  # The present also tells what has gone on since a day, and a chronology's entries.
        return tense.weakened if self.describes_noun(start) else tense

    def _is_announced(self, start: int, sentence: Span) -> bool:
        """Not a month, as in "announced a loss for May", nor a plan that is over: "had called a strike for Monday"."""
        is_over = not self.lexicon.signposts.digresses.isdisjoint(self.tokens(sentence.start, start))
        return not is_over and not self.precedes("<month>", start) and self._has("<announces>", sentence)

    def _has(self, rule: str, span: Span) -> bool:
        return bool(self.lexicon.notation.compile(rf"(?<!\w){rule}").search(self.folded, *span))

    def describes_noun(self, start: int) -> bool:
        """As in "el tratado de 1919", but not "a finales de 1919"."""
        return self.neighbours(start, start).before in self.lexicon.of and not self.is_led(start)

    def _ends_sentence(self, stop: re.Match[str]) -> bool:
        if stop[0] == ".":
            word = self.written_before(stop.start())
            if len(word) <= _LONGEST_TITLE and (word.isdigit() or word.istitle()):  # "Am 14. Juli".
                return False
        return super()._ends_sentence(stop)
