"""Sentence splitting by punctuation in any script, made better by what a language's table says of its full stops."""

import itertools
import re
from collections.abc import Iterator, Set

from indexer.languages.sentences.datelines import DATELINE
from indexer.languages.sentences.lines import PARAGRAPHS_WITH_DATELINES, paragraph_starts
from indexer.languages.sentences.spans import is_lower_case, is_within_brackets, spans_from
from indexer.languages.tables import Table
from indexer.records import Span
from indexer.words import word_set

_SIGHT = 24  # How far a rule looks, which keeps the time linear.

_UNSPACED_STOPS = "。｡！？।॥။។።"  # No space need follow.
_STOP = re.compile(
    rf"""
    (?P<stop> [.!?…؟۔։፧;\u037e{_UNSPACED_STOPS}] ) (?<![^\u0370-\u03ff];)  # Only in Greek does ";" ask a question.
    (?P<closers> (?: ["“”‘’'»«›‹)\]」』）》] (?<![。！？][“‘]) | \[\d{{1,3}}\] | -(?=\s)
                  | [ \xa0\u202f][»”"](?!\S) )*+ )
    (?: \s++ | (?<=[{_UNSPACED_STOPS}」』）》]) | (?<=[。！？][”’]) | (?<=[a-zß-ÿ]{{3}}\.)(?=[A-Z][a-zß-ÿ]++,?\ ) )
    (?= (?P<openers> (?: ["“„‚‘'`«»‹›(\[¿¡「『（《$£€@\#*•–—-] \s? ){{0,4}} ) (?P<next>\w) )
    """,
    re.VERBOSE,
)
_LAST_WORD = re.compile(r"(?<![\w.])(?:[^\W\d]\.[ \xa0]?(?=[^\W\d]\.))*[\w.°]+\.$")
_DOTTED = re.compile(r"(?:[^\W\d]{1,2}\.){2,}")  # "S.p.A.", "EE.UU."
_ORDINAL = re.compile(r"(?:\d{1,3}|\d\d?\.\d\d?|[IVX]{1,5})\.")
_NEXT_WORDS = re.compile(r"([^\W\d_]+)(?:['’]|,?\s+)(\w?)")
_SIGNATURE = re.compile(r"\([a-z/ ,]{2,20}\)\s*$")  # "(dpa/afp)"


class SentenceTable(Table, frozen=True):
    """sentences.toml. Words are written without their last full stop, and their case does not matter."""

    abbreviations: str = ""  # After these, only a stop word with a capital starts a sentence.
    never_last: str = ""  # Abbreviations that end no sentence: "Dr", "z.B".
    before_numbers: str = ""  # Words that are abbreviations only before a number: "art", "mar".
    linking: str = ""  # Words that end no sentence and no heading, so that a line break after one only wraps.
    dotted_ordinals: bool = True  # Whether "14." may be "14th".


class Splitter:
    def __init__(self, table: SentenceTable, stop_words: Set[str] = frozenset()) -> None:
        self._stop_words, self._dotted_ordinals = stop_words, table.dotted_ordinals
        self._abbreviations = word_set(table.abbreviations.lower())
        self._never_last = word_set(table.never_last.lower())
        self._before_numbers = word_set(table.before_numbers.lower())
        self._unfinished = re.compile("|".join([",$", *(f" {re.escape(word)}$" for word in table.linking.split())]))

    def split(self, text: str) -> tuple[Span, ...]:
        """A dateline is a sentence of its own."""
        return spans_from(text, self._all_starts(text))

    def _all_starts(self, text: str) -> Iterator[int]:
        is_cased = not text.islower()
        bounds = itertools.pairwise([0, *paragraph_starts(text, self._unfinished), len(text)])
        for index, (start, end) in enumerate(bounds):
            dateline = DATELINE.match(text, start, end) if index < PARAGRAPHS_WITH_DATELINES else None
            if dateline:
                yield start
            yield from self._starts(text, Span(dateline.end() if dateline else start, end), is_cased)

    def _starts(self, text: str, paragraph: Span, is_cased: bool) -> Iterator[int]:
        start = paragraph.start
        yield start
        for stop in _STOP.finditer(text, *paragraph):
            goes_on = is_cased and is_lower_case(text, stop.start("next"))
            is_signed = goes_on and _SIGNATURE.match(text, stop.end(), paragraph.end)
            if (goes_on and not is_signed) or is_within_brackets(text, stop.end()):
                continue
            if self._ends_sentence(text[max(start, stop.start() - _SIGHT) : stop.end("stop")], stop):
                start = stop.end()
                yield start

    def _ends_sentence(self, before: str, stop: re.Match[str]) -> bool:
        """`before` is the end of the sentence so far, with its stop."""
        after = stop.string[stop.start("next") : stop.start("next") + _SIGHT]
        if stop["stop"] not in ".…" or stop["closers"].strip(")]"):
            return True
        if before.endswith(("..", "…")):
            return bool(stop["openers"]) or self._opens(after)
        if not (last_word := _LAST_WORD.search(before)):
            return True
        word = "".join(last_word[0].split())
        bare = word[:-1].lower()
        if bare in self._never_last or (bare in self._before_numbers and after[0].isdigit()):
            return False
        if len(bare) == 1 and word.isupper():  # In "J. Le Goff", an initial stands before a stop word.
            return self._opens(after, before_common_word=True)
        if _ORDINAL.fullmatch(word):
            lead = before[: last_word.start()]
            if not lead.strip():  # An item's number.
                return False
            is_figure = len(lead) > 1 and lead[-2].isdigit() and lead[-1] in ":,"  # "3:1", "2,5"
            return is_figure or not self._dotted_ordinals or self._opens(after)
        is_short = bare in self._abbreviations or _DOTTED.fullmatch(word) or (len(bare) == 1 and word.islower())
        return not is_short or self._opens(after) or stop["openers"] in ("¿", "¡")

    def _opens(self, after: str, *, before_common_word: bool = False) -> bool:
        """Whether it starts with a stop word, which has its capital for no other reason than a sentence's start."""
        following = _NEXT_WORDS.match(after)
        if not following or following[1].lower() not in self._stop_words:
            return False
        return not (before_common_word and following[2].isupper() and len(following[1]) < 3)
