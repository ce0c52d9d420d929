"""Whether the clause around a date looks back or ahead, judged from the forms of its verbs without parsing it."""

import re
from collections.abc import Iterable, Set
from enum import Enum, auto
from itertools import pairwise, takewhile

from indexer.caches import remembering
from indexer.languages.dates.occurrences import Tense
from indexer.languages.tabled.dates.listings import phrases, tokenizer
from indexer.languages.tabled.dates.table import Verbs

_WORD = r"[^\W\d_]+'?|[,;:()]"
_FIRST_LETTER = re.compile(r"[^\W\d_]")
_BESIDE = 3  # Words from a verb to a date that it surely governs.


class Form(Enum):
    PAST = auto()
    FUTURE = auto()
    PLANNED = auto()
    PARTICIPLE = auto()
    AUXILIARY = auto()
    PUTS_OFF = auto()
    HEARSAY = auto()


_TENSES = {
    Form.PAST: Tense.PAST,
    Form.FUTURE: Tense.FUTURE,
    Form.PLANNED: Tense.PROBABLY_FUTURE,
    Form.PARTICIPLE: Tense.PAST,
    Form.AUXILIARY: Tense.PAST,
    Form.PUTS_OFF: Tense.PAST,
    Form.HEARSAY: Tense.PAST,
}


class Conjugation:
    def __init__(self, verbs: Verbs, articles: Set[str]) -> None:
        listings = {
            Form.PARTICIPLE: verbs.participles,
            Form.AUXILIARY: verbs.auxiliaries,
            Form.PAST: verbs.past,
            Form.FUTURE: verbs.future,
            Form.PLANNED: verbs.planned,
            Form.PUTS_OFF: verbs.puts_off,
            Form.HEARSAY: verbs.hearsay,
            None: verbs.none,
        }
        self._forms = {word: form for form, listing in listings.items() for word in phrases(listing)}
        self._patterns = sorted((word for word in self._forms if "*" in word), key=lambda word: (-len(word), word))
        self._any_pattern = re.compile("|".join(f"({word.replace('*', '..+')})" for word in self._patterns) or "(?!)")
        self._word = tokenizer(self._forms, _WORD)
        self._articles = articles
        self._clause_breaks = phrases(verbs.clause_openers) | set(",;:()")
        self.of = remembering(self._form_of)

    def tense_between(self, before: str, after: str, *, is_goal: bool, is_deadline: bool) -> Tense:
        """Of a date with these parts of its sentence on each side. Its own clause counts first, and then the others.

        A date `is_goal` after "to" or "until", and `is_deadline` after "until" or "as from".
        """
        earlier, later = self._forms_in(before, opens_sentence=True)[::-1], self._forms_in(after)
        own = [*_own_clause(earlier), *_own_clause(later)]
        if is_goal and Form.PUTS_OFF in own:
            return Tense.FUTURE
        if Form.HEARSAY in own and not is_deadline:
            return Tense.PAST
        finite = [form for form in own if form not in (Form.PARTICIPLE, Form.AUXILIARY)]
        if _own_clause(earlier) == [Form.PARTICIPLE] and Form.PARTICIPLE in map(self.of, before.split()[-2:]):
            finite = []  # The date is the participle's: "l'homme arrêté samedi sera jugé".
        form = next(filter(None, (*finite, *own, *earlier, *later)), None)
        tense = _TENSES[form] if form else Tense.UNKNOWN
        beside = (*before.split()[-_BESIDE:], *after.split()[:_BESIDE])
        if form is Form.PAST and not is_deadline and Form.PAST in map(self.of, beside):
            return Tense.SURELY_PAST
        return tense.at_deadline if is_deadline else tense

    def _forms_in(self, text: str, opens_sentence: bool = False) -> list[Form | None]:
        """The forms of its verbs in order, with None at each break between clauses."""
        if opens_sentence:
            text = _FIRST_LETTER.sub(lambda letter: letter[0].lower(), text, count=1)
        words = self._word.findall(text.replace("’", "'"))
        forms: list[Form | None] = []
        for previous, word in pairwise(["", *words]):
            if word in self._clause_breaks:
                forms.append(None)
            elif (form := self.of(word)) and (word in self._forms or previous not in self._articles):
                forms.append(form)
        return forms

    def _form_of(self, word: str) -> Form | None:
        """A word with a capital is a name or a noun."""
        if word in self._forms or not word.islower():
            return self._forms.get(word)
        match = self._any_pattern.fullmatch(word)
        return self._forms[self._patterns[match.lastindex - 1]] if match and match.lastindex else None


def _own_clause(forms: Iterable[Form | None]) -> list[Form]:
    return [form for form in takewhile(bool, forms) if form]
