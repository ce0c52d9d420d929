"""Whether the clause around a date looks back or ahead, judged from its verbs without parsing it."""

from enum import Enum, auto

from indexer.dates.passage import Passage
from indexer.dates.words import words


class Tense(Enum):
    PAST = auto()
    PRESENT = auto()  # A timetable ("the trial opens on Monday") or a chronicle ("the trial opens").
    FUTURE = auto()
    UNKNOWN = auto()


_FUTURE = words("will shall ll wo won't would could might must should upcoming forthcoming")
# These look ahead when "to" or "for" follows, whatever their own tense: "agreed to meet", "was set for".
_PROSPECTIVE = words(
    "due set scheduled rescheduled slated expected expect expects planned plan plans planning going likely poised "
    "hope hopes hoped hoping aim aims intend intends want wants agreed promised pledged vowed threatened threatening "
    "prepare prepares preparing ready is are called calling ordered invited summoned supposed"
)
_PUTS_OFF = words("delayed postponed adjourned extended deferred suspended remanded rescheduled has have put pushed")
_PAST = words(
    "was were had did said told became began broke brought built bought came caught chose drew drove fell fled flew "
    "fought found gave got grew held hit kept knew led left lost made meant met paid quit ran rose sank sat saw sent "
    "shook shot shut slid sold sought spent spoke stood stole struck swept swore taught thought threw took tore went "
    "withdrew won wrote blew burst beat born begun broken chosen done drawn driven fallen flown given gone grown "
    "known risen seen shown slain spoken stolen sworn taken thrown withdrawn written been"
)
_PRESENT = words(
    "is are begins begin starts opens resumes expires ends closes takes meets faces plays goes comes arrives leaves "
    "returns runs travels heads hosts continues kicks votes airs"
)
_NOT_VERBS = words("need speed indeed hundred united red bed feed seed proceed exceed succeed ahmed mohammed mohamed")
_BEFORE_ADJECTIVE = words("the a an of in on at by for with from its his her their 's -")
_PASSIVE = words("be being")
_CLAUSE_OPENERS = words("who which that when while after because but although as where ; :")


def tense_at(passage: Passage, start: int, end: int) -> Tense:
    before = passage.tokens(passage.sentence_start(start), start)
    last = before[-1] if before else ""
    if last == "since" or before[-2:] in (["since", "early"], ["since", "late"]):
        return Tense.PAST
    if last in ("until", "till", "to", "through") and _PUTS_OFF.intersection(before[-7:]):
        return Tense.FUTURE
    if before[-2:] == ["ahead", "of"]:
        return Tense.FUTURE
    tense = _first_verb(before, range(len(before) - 1, -1, -1))
    if tense is Tense.UNKNOWN:
        after = passage.tokens(end, passage.sentence_end(end))
        tense = _first_verb(after, range(len(after)))
    return tense


def _first_verb(tokens: list[str], order: range) -> Tense:
    for index in order:
        if (tense := _tense_of(tokens, index)) is not Tense.UNKNOWN:
            return tense
    return Tense.UNKNOWN


def _tense_of(tokens: list[str], index: int) -> Tense:
    word = tokens[index]
    previous = tokens[index - 1] if index else ""
    following = tokens[index + 1 : index + 3]
    if word in _FUTURE:
        return Tense.FUTURE
    if word in _PROSPECTIVE and following[:1] in (["to"], ["for"]):
        return Tense.FUTURE
    if word in ("due", "scheduled", "expected", "slated"):
        return Tense.FUTURE
    if word in _PAST or (word.endswith("ed") and word not in _NOT_VERBS):
        if (
            previous in _BEFORE_ADJECTIVE
            or previous == "to"
            or _PASSIVE.intersection(tokens[max(index - 2, 0) : index])
        ):
            return Tense.UNKNOWN
        return Tense.FUTURE if previous in _FUTURE else Tense.PAST
    return Tense.PRESENT if word in _PRESENT and previous != "to" else Tense.UNKNOWN
