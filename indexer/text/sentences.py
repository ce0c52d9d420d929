"""Sentence splitting for news: spaCy's rule-based splitter, corrected for abbreviations, quotes and datelines."""

import functools
import itertools
import re
from collections.abc import Iterator
from typing import Any

from indexer.records import Span

_ABBREVIATIONS = """
    Amb Assn Atty Ave Blvd Brig Capt Cdr Cmdr Col Corp Cpl Dept Det Fr Ft Gens Govs Hon Insp Lt Maj Mme Msgr Pfc Pres
    Pte Pvt Reps Rt Sens Sgt Spc Sr Ste Supt Tex Univ approx ca est Op op Vol vol pp Sq
""".split()  # noqa: SIM905
_OPENERS = "The|A|An|He|She|It|They|We|This|That|These|There|But|However|In|On|At|His|Her|Their|Its|After|Mr|Officials"
_LARGEST_VOCABULARY = 200_000  # spaCy remembers every word that it sees.
_LONGEST_PIECE = 100_000

_LINE_BREAK = re.compile(r"\n\s*")
_LONG_LINE = re.compile(r"^[^\n]{101}", re.MULTILINE)
# spaCy keeps "U.S." whole, and so misses the end of a sentence that closes with it.
_FINAL_ABBREVIATION = re.compile(
    rf"\. (?=(?:{_OPENERS})\b(?![.-]))(?:(?<=\.\w\. )|(?<=Inc\. |Ltd\. )|(?<=Jr\. |Co\. ))"
)
_OPENING_MARKS = re.compile(r"(?:(?<=\s)[\"']|[“‘«(\[¿¡#]|``? ?|[“‘(] )+$")
_CLOSING_TOKENS = re.compile(r"(?:''|-RRB-|-RSB-)\s*")
_NUMBER_ABBREVIATION = re.compile(r"\b(?:Nos?|Art|Fig|[a-zA-Z]) ?\.\s*$")
_DATELINE = re.compile(
    r"""
    (?: [^\n]{0,90}? (?:\(|-LRB-\ ) (?:[A-Z][\w.&/]*\ ?){1,3} (?:\)|-RRB-) \s* (?:--?|[–—_:])   # Lima (Reuters) -
      | [A-Z][A-Z.' -]{2,30} (?:\ ?,\ [A-Z][\w. ]{1,24}){0,2} (?:\ --?\ |--|\ _\ |\ ?[–—])      # LIMA, Peru --
    ) \s* (?=[A-Z"“`])
    """,
    re.VERBOSE,
)


def split_sentences(text: str) -> tuple[Span, ...]:
    """The sentences of a text, without the white space around them. A dateline is a sentence of its own."""
    starts = {0, *_paragraph_starts(text), *(match.end() for match in _FINAL_ABBREVIATION.finditer(text))}
    starts.update([dateline.end() for start in sorted(starts)[:4] if (dateline := _DATELINE.match(text, start))])
    is_cased = not text.islower()
    starts.update(start for proposed in _proposed_starts(text) if (start := _corrected(text, proposed, is_cased)))
    spans = (_trimmed(text, *bounds) for bounds in itertools.pairwise([*sorted(starts), len(text)]))
    return tuple(span for span in spans if span.start < span.end)


def _paragraph_starts(text: str) -> Iterator[int]:
    """After each line break, unless it only wraps a sentence."""
    is_wrapped = not _LONG_LINE.search(text)
    line_start = 0
    for gap in _LINE_BREAK.finditer(text):
        line = text[line_start : gap.start()].rstrip()
        is_open = gap[0].count("\n") == 1 and (line[-1:].isalnum() or line.endswith((",", ";")))
        runs_on = text[gap.end() : gap.end() + 1].islower() or (is_wrapped and len(line) > 55 and line_start > 0)
        if not (is_open and runs_on):
            yield gap.end()
        line_start = gap.end()


def _proposed_starts(text: str) -> Iterator[int]:
    if len(_pipeline().vocab) > _LARGEST_VOCABULARY:
        _pipeline.cache_clear()
    for offset in range(0, len(text), _LONGEST_PIECE):
        columns = _pipeline()(text[offset : offset + _LONGEST_PIECE]).to_array(["SENT_START", "IDX"])
        yield from (offset + start for start in columns[columns[:, 0] == 1, 1].tolist()[1:])


def _corrected(text: str, start: int, is_cased: bool) -> int | None:
    """Where a proposed sentence really starts, or None where the one before it goes on."""
    if closing := _CLOSING_TOKENS.match(text, start):
        start = closing.end()
    first, before = text[start : start + 1], max(0, start - 8)
    if (is_cased and first.islower()) or (first.isdigit() and _NUMBER_ABBREVIATION.search(text, before, start)):
        return None
    opening = _OPENING_MARKS.search(text, before, start)
    return opening.start() if opening else start


def _trimmed(text: str, start: int, end: int) -> Span:
    piece = text[start:end]
    return Span(end - len(piece.lstrip()), start + len(piece.rstrip()))


@functools.cache
def _pipeline() -> Any:
    import spacy

    pipeline = spacy.blank("en")
    pipeline.add_pipe("sentencizer")
    pipeline.tokenizer.url_match = None  # Its pattern is slow on long runs, and a URL holds no sentence's end.
    for abbreviation in _ABBREVIATIONS:
        pipeline.tokenizer.add_special_case(f"{abbreviation}.", [{"ORTH": f"{abbreviation}."}])
    return pipeline
