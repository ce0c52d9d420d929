"""What a comparison holds against a sentence as an entry: its relevance, its date and its wording."""

import re

from indexer.languages.protocol import Blemish, DateRole
from indexer.periods import Period, Precision
from summarizer.comparison.sides import Sentence
from summarizer.evidence.dating import Basis
from summarizer.evidence.quotability import faults

_IDEAL_WORDS = range(8, 41)
_OPENING = 3  # Sentences. Further down, a report gives background, which its publication does not date.
_NUMBER = re.compile(r"\d+")


def uncertainty(sentence: Sentence) -> int:
    """0 where the sentence itself shows that it belongs to its side and to its date, and 1 where it nearly does."""
    return sentence.relevance + 2 * (sentence.dating.basis is Basis.INHERITED)


def flaws(sentence: Sentence) -> int:
    """0 for a sentence that is fit to quote. The graver a flaw, the more it counts."""
    text = sentence.text
    blemishes = sentence.language.cues.blemishes(text)
    if sentence.depth == 0:  # There is nothing before it to refer to.
        blemishes &= ~Blemish.VAGUE_SUBJECT
    minor = len(blemishes) + (len(text.split()) not in _IDEAL_WORDS) + (not _is_firmly_dated(sentence))
    return 5 * uncertainty(sentence) + 2 * bool(faults(text, sentence.language)) + minor


def is_below_lead(sentence: Sentence) -> bool:
    """This is no flaw, but a report's first sentence is the one that was written to stand alone."""
    return sentence.depth > 0 and sentence.source.article.published is not None


def _is_firmly_dated(sentence: Sentence) -> bool:
    """In a history, "that autumn" rests on a year that the reader of one sentence cannot check."""
    article, (period, _, mention, role) = sentence.source.article, sentence.dating
    if mention is None:
        return sentence.depth < _OPENING
    if role is DateRole.LABEL:  # "20th-century music" describes, and dates nothing.
        return False
    if article.published or period.precision > Precision.YEAR:
        return True
    year = _NUMBER.findall(Period.around(period.first, Precision.YEAR).words)[0]
    return year in _NUMBER.findall(article.text[mention.start : mention.end])
