"""Sentence splitting for news. spaCy tells a full stop from an abbreviation, and the next words settle the rest."""

import re
from collections.abc import Iterable, Iterator

from indexer.languages.english.sentences.abbreviations import is_abbreviation
from indexer.languages.english.sentences.cues import CALENDAR_WORD, OPENER, any_of
from indexer.languages.english.sentences.paragraphs import paragraphs
from indexer.languages.sentences.spans import is_lower_case, is_within_brackets, spans_from
from indexer.records import Span

_SIGHT = 24  # How far back a rule looks, which keeps the time linear.

_STOP = re.compile(
    r"""
    (?P<stop> [.!?…。！？؟।] )
    (?P<closers> (?: ["”’'»)\]」』:] | \[\d{1,3}\] | \ (?:''(?!\w)|["'](?!\S)|-R[RS]B-|”) )*+ )
    (?: \s++ | (?<=[。！？」』]) | (?<=[a-z\d]{2}\.)(?=(?!Com|Net|Org)[A-Z][a-z]++,?\ ) )   # "It ended.The next"
    (?= (?P<openers> (?: (?:["“‘'`«„(\[¿¡「『$£€@\#:*•]|-L[RS]B-|(?<=[^.\s]\.\ )(?:\.\.\.|…))\ ? ){0,4} ) (?P<next>\w) )
    """,
    re.VERBOSE,
)
_LAST_WORD = re.compile(r"[\w.'’&/°]+ ?\.$")
_ELLIPSES = ("...", "…", ". . .", " ..")
_LIST_NUMBER = re.compile(r"\s*\d\d? ?\.")
_OPENER = re.compile(OPENER)
_CAPITALS = re.compile(r"[A-Z]{2}")

_NEVER_LAST = re.compile(rf"{any_of('Mrs? Ms Drs? Prof Gen Lt Col Sgt Capt Rev vs? cf viz e[.]g i[.]e')}\.")
_BEFORE_A_NUMBER = re.compile(r"(?i:nos?|art|figs?|eqs?|refs?|ch|chap|sec|para|stat)\.")
_NO_INITIAL = re.compile(r"\bWar I\.$")
_TIME = re.compile(r"\d ?[ap]\.?m\.$")
_MORE_OF_THE_TIME = re.compile(
    rf"[A-Z]{{2,4}}\b|{CALENDAR_WORD}|Eastern|Central|Mountain|Pacific|\d|(?:\w+ ){{1,3}}[Tt]ime\b|\w+ ?[,)]"
)
_NAME_WITH_A_MARK = re.compile(r"\b(?:Yahoo|Jeopardy|Wham|OK|Hello|E)!$")
_ATTRIBUTION = re.compile(
    rf"(?:[A-Z][\w.'’-]*+ ){{1,3}}{any_of('said says asked asks wrote shouted added replied')} ?[.,]"
)


def split_sentences(text: str) -> tuple[Span, ...]:
    """The sentences of a text, without the white space around them. A dateline is a sentence of its own."""
    return sentences_within(text, paragraphs(text))


def sentences_within(text: str, parts: Iterable[Span]) -> tuple[Span, ...]:
    """`parts` cover the text, and no sentence crosses from one into the next."""
    is_cased = not text.islower()
    return spans_from(text, (start for paragraph in parts for start in _sentence_starts(text, paragraph, is_cased)))


def _sentence_starts(text: str, paragraph: Span, is_cased: bool) -> Iterator[int]:
    start = paragraph.start
    yield start
    for stop in _STOP.finditer(text, *paragraph):
        before = text[max(start, stop.start() - _SIGHT) : stop.end("stop")]
        goes_on = is_cased and is_lower_case(text, stop.start("next"))
        if not goes_on and not is_within_brackets(text, stop.end()) and _ends_sentence(before, stop):
            start = stop.end()
            yield start


def _ends_sentence(before: str, stop: re.Match[str]) -> bool:
    """`before` is the end of the sentence so far, with its stop."""
    after = stop.string[stop.start("next") : stop.start("next") + 2 * _SIGHT]
    if stop["stop"] not in ".…":
        return not (_NAME_WITH_A_MARK.search(before) or (stop["closers"] and _ATTRIBUTION.match(after)))
    if any(closer in stop["closers"] for closer in "\"”’'»"):
        return True
    if before.endswith(_ELLIPSES):
        return bool(_OPENER.match(after))
    if _LIST_NUMBER.fullmatch(before):
        return False
    if _TIME.search(before):
        return bool(_OPENER.match(after)) or not (stop["openers"] or _MORE_OF_THE_TIME.match(after))
    last_word = _LAST_WORD.search(before)
    word = last_word[0].replace(" ", "").lstrip("'") if last_word else "."
    if word.isupper() and _CAPITALS.match(after):
        word = word.title()  # "PROF. SMITH"
    if _NEVER_LAST.fullmatch(word) or (after[0].isdigit() and _BEFORE_A_NUMBER.fullmatch(word)):
        return False
    return not is_abbreviation(word) or bool(_OPENER.match(after) or _NO_INITIAL.search(before))
