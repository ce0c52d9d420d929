"""What the rules know of a language's words, and of the names that its news uses without explaining them."""

import re
from collections.abc import Callable

from indexer.caches import remembering
from indexer.languages.english.names import lexicon as english
from indexer.languages.names.forms import PARTICLES, SUFFIXES, capitalised
from indexer.languages.tabled.names.table import NameTable
from indexer.languages.tabled.phrases import Phrases, any_phrase
from indexer.languages.tables import load
from indexer.words import fold, word_set

LEGAL_FORMS = english.LEGAL_FORMS | word_set("SpA Spa Srl SE KG SAS SARL SL Ltda Lda")
_LONGEST_ACRONYM = 6
_TELLING_LETTERS = 4
_SHORTEST_MODIFIER, _SHORTEST_HEAD = 2, 4
_WORD_END = re.compile("[ .'-]")
_ADJECTIVE_ENDING = re.compile(r"(?<=\w\we)[mnrs](?= )")


class Lexicon:
    """Names travel, so each language also has the lists of English, and those of shared.toml."""

    def __init__(self, table: NameTable, stop_words: frozenset[str]) -> None:
        shared = load(__package__, "shared", NameTable)
        self.table, self.stop_words = table, stop_words
        self.men = english.MEN | word_set(f"{shared.men} {table.men}")
        self.women = english.WOMEN | word_set(f"{shared.women} {table.women}")
        self.given_names = frozenset(name for name in self.men | self.women if name.lower() not in stop_words)
        self.men_titles, self.women_titles = _titled(table.men_titles), _titled(table.women_titles)
        self.honorifics = self.men_titles | self.women_titles
        self.body_kinds = english.BODY_KINDS | _titled(f"{shared.body_kinds} {table.body_kinds}")
        self.place_kinds = _titled(table.place_kinds)
        self.kinds = self.body_kinds | self.place_kinds | _titled(table.other_kinds)
        self.qualifiers = _titled(shared.place_kinds)
        self.determiners, self.conjunctions = word_set(table.determiners), word_set(table.conjunctions)
        self.elisions, self.surname_links = word_set(table.elisions), word_set(table.surname_links)
        self.links = word_set(table.links) | self.conjunctions | {"of", "for", "the", "&"}
        self.joints = self.links | self.surname_links | PARTICLES
        self.foreign_particles = PARTICLES - self.links - self.determiners - stop_words
        self.genitives = tuple(table.genitives.split())
        self.is_plain = remembering(_is_any_of(f"{shared.plain}, {table.plain}"))
        self.is_adjective = remembering(_is_any_of(table.adjectives))
        self.known_as, self.surname = remembering(self._known_as), remembering(self._surname)
        self.title_in, self.kind_in = remembering(self._title_in), remembering(self._kind_in)
        self.is_given = remembering(self._is_given)
        self._titles = tuple(f"{shared.titles} {table.titles} {table.men_titles} {table.women_titles}".lower().split())
        self._kinds = tuple(f"{table.body_kinds} {table.place_kinds} {table.other_kinds}".lower().split())

        places = {place: place for place in english.PLACES if not self.is_plain(place)}
        places |= _forms(f"{shared.places}\n{table.places}")
        self.places = frozenset(places.values())
        self.known = places | _forms(f"{shared.bodies}\n{table.bodies}")
        self._surnames = {fold(form): form for form in map(capitalised, _forms(f"{shared.surnames};{table.surnames}"))}
        self._by_key = {self._key(form): name for form, name in self.known.items()}
        self._first_words = {_first_word(form) for form in (*self.known, *self._surnames) if " " in form or "'" in form}

    def may_start_known(self, word: str) -> bool:
        """A quick test for the first word of a longer name."""
        return _first_word(word) in self._first_words

    def _known_as(self, written: str) -> str | None:
        """Whatever its accents and hyphens, and in any case of grammar. An acronym must be in capitals."""
        forms = [written.title()] if written.isupper() and len(written) > 3 else self.without_genitive(written)
        return next(filter(None, (self._by_key.get(self._key(form)) for form in (written, *forms))), None)

    def without_genitive(self, written: str) -> list[str]:
        """What it would be if its last letters were an ending."""
        return [written[: -len(ending)] for ending in self.genitives if written[2:].endswith(ending)]

    def _surname(self, written: str) -> str | None:
        """One of those that are known by their particle."""
        forms = (written, *self.without_genitive(written))
        return next(filter(None, (self._surnames.get(fold(form)) for form in forms)), None)

    def adjective_ending(self, noun: str) -> str:
        genders = self.table.genders.items()
        return next((ending for ending, nouns in genders if noun.lower().endswith(tuple(nouns.lower().split()))), "")

    def is_acronym(self, word: str) -> bool:
        letters = word.replace(".", "")
        is_short = letters.isalnum() and 1 < sum(map(str.isupper, letters)) <= len(letters) <= _LONGEST_ACRONYM
        return is_short and letters[-1].isupper() and letters not in SUFFIXES and letters not in LEGAL_FORMS

    def _is_given(self, word: str) -> bool:
        """Or an initial: "Jean-Luc", "J."."""
        first = word.partition("-")[0]
        is_double = self.given_names.issuperset(word.split("-")) or not self.table.capitalises_nouns
        return (first in self.given_names and is_double) or (len(first) == 2 and first[0].isupper() and first[1] == ".")

    def _kind_in(self, word: str) -> str:
        return word if word in self.kinds else self._head(word, self._kinds).capitalize()

    def _title_in(self, word: str) -> str:
        """The title that a word is or ends with: "Minister" for "US-Außenminister"."""
        last = word.rstrip(".").rpartition("-")[2].lower()
        return (last if last in self._titles else self._head(last, self._titles)).capitalize()

    def _head(self, word: str, heads: tuple[str, ...]) -> str:
        """Where nouns have capitals, a compound is what its end is: a "Landgericht" is a court."""
        end = word[_SHORTEST_MODIFIER:].lower()
        if not (self.table.capitalises_nouns and end.endswith(heads)):
            return ""
        return max((head for head in heads if len(head) >= _SHORTEST_HEAD and end.endswith(head)), key=len, default="")

    def _key(self, form: str) -> str:
        bare = form.replace(".", "")
        if bare.isupper():
            return bare.replace(" ", "")
        key = fold(bare).replace("-", " ").replace("' ", "'")
        return _ADJECTIVE_ENDING.sub("", key) if self.table.capitalises_nouns and " " in key else key


def tidy(written: str) -> str:
    """The same name, whatever its spacing, its apostrophes and its "GmbH"."""
    words = written.replace("’", "'").replace("\xad", "").split()
    while len(words) > 1 and (words[-1].replace(".", "") in LEGAL_FORMS or words[-1] == "&"):
        words.pop()
    name = " ".join(words).rstrip(".,")
    return capitalised(name.replace(".", "") if name.isupper() else name)


def _is_any_of(listing: Phrases) -> Callable[[str], bool]:
    pattern = re.compile(any_phrase(listing), re.IGNORECASE)
    return lambda word: bool(pattern.fullmatch(word))


def _first_word(name: str) -> str:
    """Cut short, so that its ending does not matter."""
    return _WORD_END.split(fold(name), 1)[0][:_TELLING_LETTERS]


def _titled(listing: str) -> frozenset[str]:
    return frozenset(word[0].upper() + word[1:] for word in listing.split())


def _forms(listing: str) -> dict[str, str]:
    entries = [entry.strip().split(" = ") for entry in re.split("[;\n]", listing) if entry.strip()]
    return {form: forms[0] for forms in entries for form in forms}
