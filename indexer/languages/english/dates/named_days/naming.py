"""Whether a day is the name of an event, and of what kind."""

import itertools
import re

from indexer.languages.dates.named_days.naming import REACH, Naming
from indexer.languages.english.dates import cues
from indexer.languages.english.dates.words import MONTHS, WEEKDAYS
from indexer.words import word_set

# The nouns for a kind of event that happens once, and other words that report one. A meeting, a deadline or an election
# may fall on the same day year after year.
_KINDS = {
    "attack assault raid massacre atrocity ambush hijacking": "attacked killed gunmen bombing bombed shooting stormed",
    "bombing blast explosion attack": "bomb bombed bomber exploded",
    "shooting killing murder slaying assassination massacre death": "shot killed murdered assassinated gunman died",
    "riot insurrection storming siege unrest breach attack assault": "rioter rioted mob storm stormed violence",
    "coup putsch uprising revolution revolt mutiny": "overthrow overthrew ousted toppled seized protest",
    "crackdown massacre": "protester crushed troops",
    "earthquake quake tsunami": "tremor",
    "fire blaze": "burned burnt flame",
    "crash collision derailment accident sinking": "crashed collided derailed sank",
    "flood flooding": "flooded",
    "invasion": "invade invaded",
    "poisoning": "poisoned",
    "kidnapping abduction": "kidnapped abducted",
    "collapse": "collapsed",
    "eruption": "erupted",
    "spill leak": "spilled leaked",
    "referendum": "vote voted",
    "treaty accord agreement": "signed",
}
# These go with an event of any kind.
_AFTERMATH = word_set(
    "anniversary aftermath events incident tragedy disaster plot committee commission panel inquiry probe memorial "
    "victim survivor families responder defendant suspect mastermind plotter conspirator hijacker attacker bomber "
    "rioter insurrectionist"
)
_TELLING = {
    noun: word_set(" ".join(" ".join(kind) for kind in _KINDS.items() if noun in _AFTERMATH or noun in kind[0].split()))
    for noun in _AFTERMATH.union(*map(str.split, _KINDS))
}

_TOKEN = re.compile(r"(?:[^\W\d_]\.){2,}|\w+|[^\s\w-]|\n")
_DATES_A_CLAUSE = word_set("on by until till from since and or last next this every") | cues.SAYING
_PLACING = word_set("on in at against near")
_MOST_MODIFIERS, _LONGEST_PLACE = 4, 9


def of_kind(noun: str, names: frozenset[str]) -> Naming:
    return Naming(noun, names, _TELLING[noun], is_aftermath=noun in _AFTERMATH)


def naming(before: str, after: str) -> Naming | None:
    """Given the text on each side of a day: "the May 3 prison riot", "the attacks of May 3"."""
    head, lead = ["", "", *_TOKEN.findall(before[-REACH:].lower())][-2:]
    following: list[str] = _TOKEN.findall(after[:REACH])
    if lead not in _DATES_A_CLAUSE and lead not in WEEKDAYS and head not in WEEKDAYS:
        modifiers = list(itertools.takewhile(_may_modify, following[:_MOST_MODIFIERS]))
        noun, rest = [*following, ""][len(modifiers)], [*following[len(modifiers) + 1 :], ""]
        if (kind := singular(noun.lower())) in _TELLING and rest[0].lower() not in cues.OCCASIONS:
            is_new = lead in ("a", "an") and kind not in _AFTERMATH
            return None if is_new else of_kind(kind, _names(modifiers + _place(rest), after))
    if lead == "of" and (kind := singular(head)) in _TELLING:
        return of_kind(kind, _names(_place([*following, ""]), after))
    return None


def singular(word: str) -> str:
    return word if word in _TELLING else word.removesuffix("s").removesuffix("e" if word.endswith("shes") else "")


def _may_modify(word: str) -> bool:
    lower = word.lower()
    if not word[0].isalpha() or singular(lower) in _TELLING or lower in cues.OCCASIONS:
        return False
    return not _ends_phrase(word) and lower not in cues.FUNCTION_WORDS


def _ends_phrase(word: str) -> bool:
    is_verb = word in cues.VERBS or (word.endswith("ed") and word.islower() and word not in ("failed", "led", "united"))
    return is_verb or word in cues.CONJUNCTIONS or not word[:1].isalnum()


def _place(tokens: list[str]) -> list[str]:
    if tokens[0] not in _PLACING:
        return []
    return list(itertools.takewhile(lambda word: not _ends_phrase(word), tokens[:_LONGEST_PLACE]))


def _names(tokens: list[str], line: str) -> frozenset[str]:
    if line[:REACH].isupper() or line[:REACH].istitle():
        return frozenset()
    capitalised = {word.lower() for word in tokens if word[0].isupper()}
    return frozenset(capitalised - cues.FUNCTION_WORDS - MONTHS.keys() - WEEKDAYS.keys() - {"terror", "terrorist"})
