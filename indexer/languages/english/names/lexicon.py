"""What the rules know of English words, and of the names that news uses without explaining them."""

import re
from importlib import resources

from indexer.caches import remembering
from indexer.languages.english.stemming import STOP_STEMS, stem
from indexer.languages.names.forms import SUFFIXES
from indexer.words import word_set


def _lines(name: str) -> list[str]:
    text = (resources.files(__package__) / "lists" / f"{name}.txt").read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("#")]


def _listed(name: str) -> frozenset[str]:
    return word_set(" ".join(_lines(name)))


def _known_names() -> dict[str, str]:
    entries = [entry.split(" = ") for line in _lines("places") + _lines("bodies") for entry in line.split("; ")]
    return {form: forms[0] for forms in entries for form in forms}


KNOWN = _known_names()  # Each form, with the name that it stands for.
PLACES = frozenset(entry.split(" = ")[0] for line in _lines("places") for entry in line.split("; "))
MEN, WOMEN = _listed("men"), _listed("women")
GIVEN_NAMES = MEN | WOMEN
FAMILY_NAMES_FIRST = word_set(
    "Chen Deng Hu Hun Jiang Kim Lee Li Liu Ma Mao Moon Nguyen Roh Wang Wen Wu Xi Yang Zhang Zhou"
)
PEOPLES = frozenset(word + ending for word in _listed("peoples") for ending in ("", "s"))

MEN_TITLES, WOMEN_TITLES = word_set("Mr Sir Lord"), word_set("Mrs Ms Miss Dame Lady Baroness Madame")
TITLES = MEN_TITLES | WOMEN_TITLES | _listed("titles")
# These belong to the name, since "William" or "Katrina" alone would not say who or what is meant.
EPITHETS = word_set("King Queen Prince Princess Pope Emperor Empress Hurricane Typhoon Cyclone")
# What a title holds besides its last word: "Deputy Foreign Minister".
PORTFOLIOS = _listed("portfolios")
ABBREVIATIONS = word_set("Mr Mrs Ms Dr Prof Rev St Mt Ft Gen Lt Col Maj Capt Sgt Adm Brig Cmdr Sen Rep Gov Pres Jr Sr")
LEGAL_FORMS = word_set("Inc Corp Ltd Co Plc PLC LLC AG GmbH SA NV")

# Nouns that say what kind of thing is named. Alone they name nothing.
COMPANIES = word_set("Corporation Company Group Holdings Industries Motors Motor Systems Technologies Entertainment")
INSTITUTIONS = word_set("""
    Academy Agency Army Assembly Association Authority Bank Board Bureau Commission Committee Congress Council
    Department Federation Foundation Institute Ministry Navy Organisation Organization Parliament Senate University
""")
PLACE_KINDS, BODY_KINDS = _listed("place_kinds"), COMPANIES | INSTITUTIONS | _listed("body_kinds")
KINDS = PLACE_KINDS | BODY_KINDS | _listed("kinds")
# Words that make another place of a place: "New Mexico" is not "Mexico" in full.
QUALIFIERS = word_set("""
    North South East West Northern Southern Eastern Western Central Northeast Northwest Southeast Southwest Greater
    Upper Lower Middle New Old Great San Santa Saint St Los Las La Le El Fort Ft Port Mount Mt Cape Real Air
""")
CALENDAR = word_set("""
    Monday Tuesday Wednesday Thursday Friday Saturday Sunday Mondays Tuesdays Wednesdays Thursdays Fridays Saturdays
    Sundays January February March April May June July August September October November December
    Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec GMT UTC BST CET CEST EST EDT CST CDT MST MDT PST PDT AEST AEDT ET
""")
NOT_NAMES = KINDS | QUALIFIERS | CALENDAR | PEOPLES | TITLES | EPITHETS | PORTFOLIOS | LEGAL_FORMS | SUFFIXES
NOT_NAMES |= _listed("capitalised")

# With a capital, these start a sentence even where no full stop shows it, as after a heading.
BREAKS = word_set("""
    The A An This That These Those There It He She We They His Her Its Our Their But And Or However If When While After
    Before As At By For From In On Of To With Since Although According What Why How Yesterday
""")
VERBS = _listed("verbs")

_OPENER_STEMS = STOP_STEMS | set(map(stem, _listed("openers")))
_ORDINARY_STEMS = _OPENER_STEMS | {stem(word.lower()) for word in _listed("ordinary") | KINDS | PORTFOLIOS}
_ORDINARY_ENDING = re.compile(
    r"\w{3}(?:[^aeiou]ed|ing|[^lr]ly|ally|tions?|sions?|ments?|ists?|isms?|ities|ity|ness|ous|ive|ful|able|ical|ogy)$"
)
_TITLE = re.compile(r"(?:(?:Vice|Co|Ex|Then|Lance)-)?(\w+)(?:-(?:elect|General|general|in-Chief|Colonel))?\.?")


@remembering
def is_ordinary(word: str) -> bool:
    """Whether it would be in lower case, but for its place in a sentence, a headline or a longer name."""
    return _stem_of(word) in _ORDINARY_STEMS


def looks_ordinary(word: str) -> bool:
    """By its ending too, which is a weaker sign: "Boeing" and "Sicily" have such endings."""
    return is_ordinary(word) or (bool(_stem_of(word)) and bool(_ORDINARY_ENDING.search(word)))


def is_opener(word: str) -> bool:
    return _stem_of(word) in _OPENER_STEMS


@remembering
def _stem_of(word: str) -> str:
    """A listed name has none, and nor has a word such as "YouTube" or "Port-au-Prince"."""
    first = word.partition("-")[0].partition("'")[0]
    is_name = word in GIVEN_NAMES or word in KNOWN or not (word[1:].islower() or word.isupper() or len(word) == 1)
    return "" if is_name else stem(first.lower())


@remembering
def title_in(word: str) -> str:
    """The title that a word is, without its prefix or suffix: "President" for "President-elect"."""
    match = _TITLE.fullmatch(word)
    return match[1] if match and match[1] in TITLES else ""
