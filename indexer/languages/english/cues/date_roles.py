"""Whether a date is that of its sentence's event, or only of something that the sentence refers to."""

import re

from indexer.languages.protocol import DateRole
from indexer.words import word_set

_LOOK_BACK = 60

_DETERMINERS = word_set("the a an its his her their")
_FILLERS = _DETERMINERS | word_set("early late mid-")
_OPENERS = word_set("in on by from during")
_LIMITS = word_set("since until till from before after by to for following")
_POSSESSIVES = ("'s", "’s")
_POSSESSIVE = re.compile(r" ?['’]s\b")
_ERA = re.compile(r"0s$|[ ]century|millennium")  # "the" belongs to these, and labels nothing.
_SHORT_NAME = re.compile(r"\d\d?[-/]\d\d?")  # "9/11" stands for an event, as a noun does.
_WEEKS, _NAMED_DAY = re.compile(r"(?i)week|fortnight"), re.compile(r"(?i)day\b|tomorrow")

_COMPARERS = word_set("than compared from versus like unlike")
_COMPARISON = re.compile(
    r"""
    \b(?: than\ (?:in|on|during) | unlike
        | (?<!more\ )(?<!less\ )(?<!later\ )than | (?<!something\ )like           # not "more than a year ago"
        | (?:compared\ (?:with|to)|(?:up|down)\ from|versus)
          (?:\ (?:\w+\ )?\W{0,2}\d\S*(?:\ [^\s,]+){0,3}\ (?:in|on|for|during))?   # up from 3.1 percent in
    )$
    """,
    re.VERBOSE,
)
_SUPERLATIVE = re.compile(
    r"""
    \b(?: first | best | worst | (?<!at\ )(?:most|least)(?!\ of) | \w{3,}iest | not\ seen | unseen
        | (?:bigg|larg|great|high|low|small|few|strong|weak|long|short|fast|slow|sharp|steep|deep|wid|clos|hott|cold
            |warm|wett|dri|fierc|tough|grav|sever)est
    )\b[^,;]*$
    """,
    re.VERBOSE,
)


def date_role(before: str, phrase: str, after: str) -> DateRole:
    lead = before[-_LOOK_BACK:].lower().split()
    is_label = bool(lead) and (lead[-1] in _DETERMINERS or lead[-1].endswith(_POSSESSIVES)) and not _ERA.search(phrase)
    while lead and lead[-1] in _FILLERS:
        lead.pop()
    word = lead[-1] if lead else ""
    if _compares(lead, before):
        return DateRole.COMPARISON
    if _WEEKS.search(phrase) and not _NAMED_DAY.search(phrase):  # Writers round such a count.
        return DateRole.LIMIT
    is_name = lead[-2:] == ["anniversary", "of"] or (word != "on" and _SHORT_NAME.fullmatch(phrase))
    is_attribute = "-century" in phrase or _POSSESSIVE.match(after) or is_name
    if not is_attribute and ((len(lead) == 1 and word in _OPENERS) or not (lead or is_label)):
        return DateRole.SCENE
    if word in _LIMITS or lead[-2:] == ["later", "than"]:
        return DateRole.LIMIT
    return DateRole.LABEL if is_label or is_attribute or lead[-2:] == ["set", "in"] else DateRole.EVENT


def _compares(lead: list[str], before: str) -> bool:
    """Most dates follow none of the key words, and are spared the patterns."""
    if lead and lead[-1] == "since":
        return bool(_SUPERLATIVE.search(before.lower()))
    return not _COMPARERS.isdisjoint(lead) and bool(_COMPARISON.search(" ".join(lead)))
