"""From a run of capitalised words to the names in it, where a capital in mid-sentence marks a name."""

import re
from collections.abc import Iterator

from indexer.languages.letters import CAPITAL
from indexer.languages.names.candidate import Candidate, Term
from indexer.languages.names.forms import PARTICLES, SUFFIXES
from indexer.languages.tabled.names.dictionary import Dictionary
from indexer.languages.tabled.names.lexicon import LEGAL_FORMS, Lexicon, tidy
from indexer.languages.tabled.names.runs import Lead

_MOST_WORDS = 10
_SHOUTED = re.compile(rf"\b{CAPITAL}{{3,}}\b")
_TOKEN = re.compile(r"(?:(?P<elision>\w+)['’](?=\w))?(?P<word>\S+)")


class Phrase:
    """One run, read from left to right. Of two readings the first is doubtful, and the article decides."""

    def __init__(self, run: str, lead: Lead, lexicon: Lexicon, dictionary: Dictionary) -> None:
        self.run, self.lead, self.lexicon, self.dictionary = run, lead, lexicon, dictionary
        self.spans = list(self._tokens())
        self.words = [run[start:end] for start, end in self.spans]

    def names(self) -> Iterator[Candidate]:
        at = 0
        while at < len(self.words):
            known_end, known = self._known_at(at)
            if known or self.can_start(at):
                end = self._end(at, known_end)
                yield from [self.candidate(at, end, name=known)] if known and end == known_end else self.judged(at, end)
                at = end
            else:
                yield from self.passed_over(at)
                at += 1

    def can_start(self, at: int) -> bool:
        word = self.words[at]
        if word.islower() or word[-1] in "'’&" or self.lexicon.title_in(word):
            return word in PARTICLES and not at
        return not (self.opens(at) and self.is_stop_word(at))

    def passed_over(self, at: int) -> Iterator[Candidate]:
        """A sentence's first word may be a name's too: "La Haye", "D'Alema"."""
        if self.opens(at) and len(self.words) > 1 and not self.words[1].islower():
            yield self.candidate(0, self._end(1, 2), doubtful=True)

    def goes_on(self, at: int, end: int, following: int) -> bool:
        """Whether the name from `at` to `end` takes in the word at `following`, and any small words before it."""
        left, right = self.words[at:end], self.words[following]
        has_kind = any(map(self.lexicon.kind_in, left))
        if right.islower():
            return has_kind and end == following and self.lexicon.is_adjective(right)
        if end < following:
            return self.is_linked(at, end, following) if has_kind else self.takes_particle(at, end, following)
        if self.is_stop_word(following) and following + 1 == len(self.words):
            return False
        if self.lexicon.is_given(left[-1]):
            return True
        is_office = not at and self.lead is Lead.OFFICE  # "presidente del Consiglio Mario Rossi"
        if self.starts_person(following) and is_office and not self.lexicon.is_given(left[0]):
            return False
        if left[-1] in self.lexicon.kinds:
            return True
        if len(left) == 1 and self.lexicon.is_plain(left[0]):  # "Estado Mayor", but not "Gobierno Aznar"
            return self.dictionary.has(right) and not self.starts_person(following)
        if self.starts_person(following) and (has_kind or self._is_no_person(at, end)):
            return False
        if self.lexicon.known_as(self.written(at, end)):  # "Paris Match", but not "In Libya Gaddafi ..."
            return self.dictionary.is_ordinary(right) and not self.lexicon.known_as(right)
        return not (self.is_ordinary_opening(at) and end == 1 and self.lexicon.known_as(right))

    def is_linked(self, at: int, end: int, following: int) -> bool:
        """After a kind: "Ministry of Health and Welfare" is one name, and "Ministry of Health of Peru" two."""
        left, link, right = self.words[at:end], self.words[end:following], self.words[following]
        is_first_link = not any(word in self.lexicon.links for word in left)
        if not self.lexicon.links.issuperset(word.rstrip("'’") for word in link):
            return self.takes_particle(at, end, following)
        if self._known_at(following)[1]:
            return len(left) == 1 and link[0] not in self.lexicon.conjunctions and not self.lexicon.is_acronym(right)
        is_topic = self.dictionary.is_ordinary(right) and not self.lexicon.is_given(right)
        if link[0] in self.lexicon.conjunctions:
            return is_topic and not is_first_link and right not in self.lexicon.kinds
        return len(left) == 1 or (is_topic and not (right in self.lexicon.kinds and not is_first_link))

    def takes_particle(self, at: int, end: int, following: int) -> bool:
        """In "Charles de Gaulle", "Lula da Silva" and "Rio de Janeiro", but not in "Anne Roy de Renault"."""
        lexicon, left, right = self.lexicon, self.words[at:end], self.words[following]
        link = [word.rstrip("'’") for word in self.words[end:following]]
        if lexicon.surname(self.written(end, following + 1)) or link[0] in lexicon.foreign_particles:
            return not self._is_no_person(at, end)
        is_article = link[0] in lexicon.determiners and link[0] not in lexicon.links | lexicon.surname_links
        if is_article or link[0] in lexicon.conjunctions or self._known_at(following)[1] or lexicon.is_acronym(right):
            return False
        if self._is_no_person(at, end) or self.starts_person(following) or lexicon.kind_in(right):
            return False
        if all(map(lexicon.is_given, left)):
            return all(word in PARTICLES or word in lexicon.elisions for word in link)
        is_short = len(left) == 1 or (lexicon.is_given(left[0]) and not any(map(str.islower, left)))
        return is_short and link[0] in lexicon.surname_links and not lexicon.is_plain(right)

    def judged(self, at: int, end: int) -> Iterator[Candidate]:
        words = [word.rstrip(".") for word in self.words[at:end] if not word.islower()]
        if all(map(self._names_nothing, words)):
            return
        if end - at > 1:
            yield self.candidate(at, end, doubtful=self.written(at, end).isupper())
        elif halves := list(self.known_halves(at)):
            yield from halves
        else:
            yield self.candidate(at, end, doubtful=self.is_unproven(at))

    def is_unproven(self, at: int) -> bool:
        """Whether a lone word's capital may have another reason than that it is a name."""
        word = self.words[at]
        if self.lexicon.is_acronym(word):
            return self.is_stop_word(at) or (len(word) > 3 and self.dictionary.is_common(word))
        if word.isupper() or word in self.lexicon.kinds or self.is_stop_word(at):
            return True
        if self.title_before(at):
            return False
        is_noun = self.is_determined(at) and self.dictionary.is_common(word)
        return is_noun or word in self.lexicon.given_names or self.is_ordinary_opening(at)

    def known_halves(self, at: int) -> Iterator[Candidate]:
        """There are two names in "France-Italie"."""
        start, end = self.spans[at]
        left, _, right = self.words[at].partition("-")
        if right and (first := self.lexicon.known_as(left)) and (second := self.lexicon.known_as(right)):
            yield from ((start, start + len(left), Term(first)), (end - len(right), end, Term(second)))

    def candidate(self, at: int, end: int, *, name: str | None = None, doubtful: bool = False) -> Candidate:
        written = self.written(at, end).rstrip(".")
        start = self.spans[at][0]
        if not name and self.lexicon.is_given(self.words[at]):  # "Anne ROY"
            name = tidy(_SHOUTED.sub(lambda word: word[0] if word[0] in SUFFIXES else word[0].title(), written))
        return start, start + len(written), Term(name or tidy(written), self.title_before(at), doubtful)

    def written(self, at: int, end: int) -> str:
        return self.run[self.spans[at][0] : self.spans[end - 1][1]]

    def opens(self, at: int) -> bool:
        return not at and self.lead is Lead.NOTHING

    def title_before(self, at: int) -> str:
        return self.lexicon.title_in(self.words[at - 1]) if at else "title" if self.lead is Lead.TITLE else ""

    def is_determined(self, at: int) -> bool:
        return self._bare(at - 1) in self.lexicon.determiners if at else self.lead is Lead.DETERMINER

    def is_stop_word(self, at: int) -> bool:
        return self._bare(at) in self.lexicon.stop_words

    def is_ordinary_opening(self, at: int) -> bool:
        word = self.words[at]
        is_ordinary = self.opens(at) and word[1:].islower() and self.dictionary.is_ordinary(word.partition("-")[0])
        return is_ordinary and not self.lexicon.is_given(word)

    def starts_person(self, at: int) -> bool:
        has_more = at + 1 < len(self.words) and self.words[at + 1] not in self.lexicon.conjunctions
        return has_more and (self.lexicon.is_given(self.words[at]) or bool(self.lexicon.title_in(self.words[at])))

    def _bare(self, at: int) -> str:
        return self.words[at].lower().rstrip("'’")

    def _names_nothing(self, word: str) -> bool:
        is_mark = len(word) == 1 or word in SUFFIXES or word in LEGAL_FORMS
        return is_mark or self.lexicon.is_plain(word) or bool(self.lexicon.title_in(word))

    def _is_no_person(self, at: int, end: int) -> bool:
        last = self.words[end - 1]
        if self.lexicon.is_given(self.words[at]):
            return False
        is_body = self.lexicon.known_as(self.written(at, end)) or self.lexicon.is_acronym(last)
        return bool(is_body or self.lexicon.is_plain(last)) or (end == 1 and self.is_ordinary_opening(at))

    def _end(self, at: int, end: int) -> int:
        while end - at < _MOST_WORDS:
            following = next((i for i in range(end, len(self.words)) if not self._is_small(i)), None)
            if following is None or not (self.words[end - 1] in PARTICLES or self.goes_on(at, end, following)):
                break
            end = following + 1
        return end

    def _is_small(self, at: int) -> bool:
        return self.words[at].rstrip("'’") in self.lexicon.joints

    def _known_at(self, at: int) -> tuple[int, str | None]:
        """The end of the longest well-known name that starts here."""
        if not self.words[at].islower() or not at:
            most = _MOST_WORDS if at + 1 < len(self.words) and self.lexicon.may_start_known(self.words[at]) else 1
            for end in range(min(len(self.words), at + most), at, -1):
                written = self.written(at, end)
                if name := self.lexicon.known_as(written) or self.lexicon.surname(written):
                    return end, name
        return at + 1, None

    def _tokens(self) -> Iterator[tuple[int, int]]:
        """An elision is a word of its own, unless it has a capital in mid-sentence: "Massimo D'Alema"."""
        for token in _TOKEN.finditer(self.run):
            elision = token["elision"] or ""
            is_own = elision.islower() or token["word"].islower() or self.opens(token.start())
            if elision.lower() in self.lexicon.elisions and is_own:
                yield from ((token.start(), token.start("word")), token.span("word"))
            else:
                yield token.span()
