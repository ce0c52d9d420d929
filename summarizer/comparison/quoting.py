"""How well a sentence stands alone under its date."""

import re

from indexer.periods import Precision
from summarizer.comparison.dating import Basis
from summarizer.comparison.sides import Sentence
from summarizer.evidence.quotability import faults

_SHORTEST, _LONGEST = 8, 40
_OPENING = 3  # Sentences. Further down, a report gives background, which its publication does not date.
_YEAR = re.compile(r"\d{3}|\b(?:BCE?|AD|CE)\b")
# What is left to the sentences before: "On May 7, 1824, he ...", "The battle took place ...", "the latter".
_LEANS_BACK = re.compile(
    r"^(?:In|On|By|From|Between|During|Around) .{0,70}[\d,] (?i:he|she|they|it|his|her|their|its|this|these)\b"
    r"|^The [a-z]+ (?:was|were|is|are|had|has|took|came|began|[a-z]+ed)\b|^Other |\bthe latter\b"
)
_RUN_IN_HEADING = re.compile(r"^(?:[\w-]+ ){1,5}(?:The|In|On|After|During|A|An) ")  # "2013 SEASON The team ..."


def doubt(sentence: Sentence) -> int:
    """0 where the sentence itself shows that it belongs to its side and to its date, and 1 where it nearly does."""
    return sentence.relevance + 2 * (sentence.dating.basis is Basis.INHERITED)


def flaws(sentence: Sentence) -> int:
    """0 for a sentence that is fit to quote. The graver a flaw, the more it counts."""
    text = sentence.text
    is_sized = _SHORTEST <= len(text.split()) <= _LONGEST
    leans_back = sentence.position > 0 and _LEANS_BACK.search(text)
    slips = (not is_sized, leans_back, _RUN_IN_HEADING.search(text), not _is_firmly_dated(sentence))
    return 5 * doubt(sentence) + 2 * bool(faults(text)) + sum(map(bool, slips))


def is_below_lead(sentence: Sentence) -> bool:
    """No flaw, but a report's first sentence is the one that was written to stand alone."""
    return sentence.position > 0 and sentence.source.article.published is not None


def _is_firmly_dated(sentence: Sentence) -> bool:
    """In a history, "that autumn" rests on a year that the reader of one sentence cannot check."""
    article, (period, _, mention) = sentence.source.article, sentence.dating
    if mention is None:
        return sentence.position < _OPENING
    phrase = article.text[mention.start : mention.end]
    if period.precision > Precision.YEAR:
        return "-century" not in phrase  # "20th-century music" describes, and dates nothing.
    return bool(article.published or _YEAR.search(phrase))
