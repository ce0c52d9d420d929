"""How well a sentence stands alone under its date."""

import re

from indexer.periods import Precision
from summarizer.comparison.dating import Basis
from summarizer.comparison.sides import Sentence
from summarizer.readability import faults

_SHORTEST, _LONGEST = 8, 40
_LEAD = 3  # Sentences. Further down, a report gives background, which its publication does not date.
_YEAR = re.compile(r"\d{3}|\b(?:BCE?|AD|CE)\b")


def doubt(sentence: Sentence) -> int:
    """0 where the sentence itself shows that it belongs to its side and to its date."""
    return 2 * (not sentence.on_topic) + (sentence.dating.basis is Basis.INHERITED)


def flaws(sentence: Sentence) -> int:
    """0 for a sentence that is fit to quote. The graver a flaw, the more it counts."""
    text = sentence.text
    is_sized = _SHORTEST <= len(text.split()) <= _LONGEST
    return 5 * doubt(sentence) + 2 * bool(faults(text)) + (not is_sized) + (not _is_firmly_dated(sentence))


def _is_firmly_dated(sentence: Sentence) -> bool:
    """In a history, "that autumn" rests on a year that the reader of one sentence cannot check."""
    article, (period, _, mention) = sentence.source.article, sentence.dating
    if mention is None:
        return sentence.position < _LEAD
    states_year = period.precision > Precision.YEAR or _YEAR.search(article.text, mention.start, mention.end)
    return bool(article.published or states_year)
