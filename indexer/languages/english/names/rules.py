"""The default extractor: capitalised phrases, with more evidence needed where any word would have a capital."""

import itertools
import re
from collections.abc import Iterator, Sequence

from indexer.languages.english.names import lexicon
from indexer.languages.english.names.phrases import names_in
from indexer.languages.english.names.spelling import tidy
from indexer.languages.letters import CAPITAL
from indexer.languages.names.candidate import Candidate, Term, after
from indexer.languages.names.forms import PARTICLES
from indexer.records import Span

_AFTER_ABBREVIATION = "|".join(rf"(?<=\b{word}\.)" for word in sorted(lexicon.ABBREVIATIONS))
_COMPOUND = "led|held|born|run|made|built|wide|bound|era|style|like|area|only|class|owned|type|free|time|year"
_PARTICLE = "|".join(sorted(PARTICLES))
# A word after its capital.
_REST = rf"""
    (?: (?:\.[A-Z])+\b\.? | \.(?=[ ]{CAPITAL})                              # U.S., and the W. of George W. Bush
      | [\w\u0300-\u036f]*+ (?:\.(?:com\b|org\b|{_AFTER_ABBREVIATION}))?     # Paris, Amazon.com, Mr.
        (?: ['’](?!(?:s|S|d|ll|re|ve|m)\b)\w+ | &[A-Z]\w*                    # O'Brien, AT&T
          | -(?:[a-z]-)?(?:{CAPITAL}|\d)\w*                                 # Rolls-Royce, Lashkar-e-Taiba
          | -(?!(?:{_COMPOUND})\b)[a-z]{{2,5}}\b(?<!ed)                    # Ki-moon, but not US-led
        )*+ )"""
_GAP = rf"""
    (?: [ ] | [ ]?['’]s?[ ] | [ ](?:of|and)[ ]the[ ] | [ ](?:of|for|on|and|&)[ ] | (?:[ ](?:{_PARTICLE})){{1,2}}[ ] )
    (?: (?:a[dlnrstz]|el)(?:-|[ ]-[ ]) | d['’] )?"""
# After a capital: it does not start "The", "In" or the like.
_BREAK = "|".join(
    f"(?<={initial})(?:{'|'.join(word[1:] for word in words)})"
    for initial, words in itertools.groupby(sorted(lexicon.BREAKS), key=lambda word: word[0])
)
_NO_BREAK = rf"(?!(?:{_BREAK})(?:[ ,]|['’][a-z]))"
# Its empty groups say what comes before it, and so spare most runs a second look from Python.
_RUN = re.compile(
    rf"""{CAPITAL} (?: (?<![\w$].) | (?<=\b[ie].) ) {_NO_BREAK}
         (?: (?P<prefixed> (?<=[ie].) | (?<=\b[ae]l[- ].) | (?<=\b[ae]l[ ]-[ ].)
                         | (?<=\bde[ ].) | (?<=\b(?:bin|van|von)[ ].) )
           | (?<=[\w,;&%)][ ].) | (?<=\w-.) | (?<=/.) | (?<=\w['’][ ].) | (?<=-RRB-[ ].)
           | (?P<bracketed> (?<=\(.) | (?<=\([ ].) | (?<=-LRB-[ ].) )
           | (?P<opening>) )
         {_REST} (?: {_GAP} {CAPITAL} {_NO_BREAK} {_REST} ){{0,30}}+ (?: [ ]?,[ ]D\.?C\b\.? )? (?!\$)""",
    re.VERBOSE,
)
_PREFIX = re.compile(r"\w+[- ]*$")
_NEXT_WORD = re.compile(r" ?(['’]s)\b|, (who|\d\d)\b| ([a-z]+)\b")

_LONG_WORD = re.compile(r"(?<![\w'’-])[^\W\d_]{4,}")
_LOWER_CASE_WORD = re.compile(r" (?!(?:with|from|over|into|after|about|against|amid|than|that)\b)[a-z]{4}")
_TOKEN = re.compile(r"\S+?(?=(?:['’][sS])?(?:\s|$))")
_LONGEST_IN_HEADLINE = 5


def in_text(text: str, sentences: Sequence[Span]) -> list[Candidate]:
    """Prose is read in the longest stretches possible, which is quicker than a sentence at a time."""
    text = text.replace("\xa0", " ")
    found: list[Candidate] = []
    reached = 0
    for start, end in sentences:
        if text[end - 1].isalnum() and _is_title_case(text, start, end):
            found += _in_prose(text, reached, start)
            found += _in_headline(text, start, end)
            reached = end
        elif text[end - 2 : end].isupper():  # This full stop would pass for an initial's: "World War I. Germany lost."
            found += _in_prose(text, reached, end)
            reached = end
    return found + _in_prose(text, reached, len(text))


def in_title(title: str) -> list[Candidate]:
    title = title.replace("\xa0", " ")
    return list((_in_headline if _is_title_case(title, 0, len(title)) else _in_prose)(title, 0, len(title)))


def _in_prose(text: str, start: int, end: int) -> list[Candidate]:
    found: list[Candidate] = []
    for match in _RUN.finditer(text, start, end):
        first, run, context = match.start(), match[0], match.lastgroup
        if context == "prefixed" and (prefix := _PREFIX.search(text, max(start, first - 5), first)):
            first, run = prefix.start(), prefix[0] + run
        opens = context == "opening"
        for offset, stop, term in names_in(run, opens):
            if term.doubtful and _acts_as_name(term.name, opens and not offset, text, first + stop):
                term = Term(term.name, term.title)
            if context == "bracketed" and found:
                term = after(found[-1], text, first, term)
            found.append((first + offset, first + stop, term))
    return found


def _acts_as_name(word: str, opens_sentence: bool, text: str, end: int) -> bool:
    """A word whose capital proves little is a name if it owns or does something: "Nokia buys", "and Shell said"."""
    if word in lexicon.NOT_NAMES or " " in word:
        return False
    if opens_sentence and lexicon.looks_ordinary(word):
        return False
    following = _NEXT_WORD.match(text, end)
    return following is not None and (following[3] is None or following[3] in lexicon.VERBS)


def _is_title_case(text: str, start: int, end: int) -> bool:
    if _LOWER_CASE_WORD.search(text, start, end):
        return False
    later_words = _LONG_WORD.findall(text, start, end)[1:]
    return any(lexicon.looks_ordinary(word.title()) and word not in lexicon.KINDS for word in later_words)


def _in_headline(text: str, start: int, end: int) -> Iterator[Candidate]:
    """Every word has a capital, so each short stretch is proposed, longest first, for the article to confirm."""
    for run in _RUN.finditer(text, start, end):
        tokens = [match.span() for match in _TOKEN.finditer(text, *run.span())]
        for index, (first, _) in enumerate(tokens):
            for _, last in reversed(tokens[index : index + _LONGEST_IN_HEADLINE]):
                name = tidy(text[first:last])
                yield first, last, Term(name, "", not _is_evident(name))


def _is_evident(name: str) -> bool:
    """Without the help of capitals. A word that ends in s after a given name is more often a verb than a surname."""
    given, _, surname = name.partition(" ")
    if given not in lexicon.GIVEN_NAMES or not surname.isalpha():
        return name in lexicon.KNOWN
    return not (surname.endswith("s") or surname in lexicon.NOT_NAMES or lexicon.looks_ordinary(surname))
