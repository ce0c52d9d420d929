"""The parts of a text that no sentence crosses: paragraphs, lines, and what stands before an article's first words."""

import itertools
import re
from collections.abc import Iterator

from indexer.languages.english.sentences.cues import CALENDAR_WORD, FUNCTION_OPENER, LINKING_WORD, any_of
from indexer.languages.sentences.lines import PARAGRAPHS_WITH_DATELINES, paragraph_starts
from indexer.records import Span

_UNFINISHED = re.compile(rf"(?:\b{LINKING_WORD}|\b(?:Mrs?|Ms|Dr)\.)$")

_DATELINE = re.compile(
    rf"""
    (?: (?!{FUNCTION_OPENER}) [^\n]{{0,90}}? (?:\(|-LRB-\ ) (?:[A-Z][\w.&/]*+\ ?){{1,3}} (?:\)|-RRB-)
        \ ? (?:--?|[–—_:])                                                                  # Lima (Reuters) -
      | [A-Z][A-Z.' -]{{2,30}} (?:\ ?,\ [A-Z][\w. ]{{1,24}}){{0,2}} (?:\ --?\ |--|\ _\ |\ ?[–—])  # LIMA, Peru --
    ) \s*+ (?=[A-Z"“‘`]|$)
    """,
    re.VERBOSE,
)

# Text from web pages and wikis often has a topic's label run into it: "World news According to the mayor, ..."
_TOPIC_NOUN = any_of("""
    news [Ii]nfobox business politics technology entertainment law
    war conflicts? crisis insurgency elections? program(?:me)?
""")
_TAKES_A_LETTER = any_of("serie class group type plan vitamin hepatitis influenza")
_LABEL_WORD = rf"(?:(?!(?i:{LINKING_WORD})\ )[\w/-]++\ )"
_LABEL = re.compile(
    rf"""
    (?!{FUNCTION_OPENER})
    (?: {_LABEL_WORD}{{1,4}} (?:and\ )? (?:{_TOPIC_NOUN}\ ){{1,2}} (?!{CALENDAR_WORD}) (?=[A-Z])  # World news | Tugs
      | (?:[\w/-]++\ ){{0,4}}? (?!(?i:{_TAKES_A_LETTER})\ ) {_LABEL_WORD}  # Suez | On Monday
        (?=(?!I\ ){FUNCTION_OPENER} (?:,?\ [a-z\d] | (?<=[OI]n)\ {CALENDAR_WORD}))
      | (?:(?=[A-Z]){_LABEL_WORD}){{1,3}} (?=The\ )  # Suez | The Ever Given
      | (?P<repeated>[A-Z]\w++\ [A-Z]\w++)\ (?=(?P=repeated)\b)  # Sri Lanka | Sri Lanka
    )
    (?=(?:\S++\ ){{1,8}}?[a-z])  # A Headline Has Capitals Throughout.
    """,
    re.VERBOSE,
)


def paragraphs(text: str) -> Iterator[Span]:
    """In order, covering the whole text."""
    bounds = itertools.pairwise([0, *paragraph_starts(text, _UNFINISHED), len(text)])
    for index, (start, end) in enumerate(bounds):
        if index < PARAGRAPHS_WITH_DATELINES and (dateline := _DATELINE.match(text, start, end)):
            yield from (Span(start, dateline.end()), Span(dateline.end(), end))
        elif index == 0 and (label := _LABEL.match(text, start, end)):
            yield from (Span(start, label.end()), Span(label.end(), end))
        else:
            yield Span(start, end)
