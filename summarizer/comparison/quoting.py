"""How well a sentence stands alone as an entry."""

from summarizer.comparison.dating import Basis
from summarizer.comparison.sides import Sentence
from summarizer.readability import faults

_SHORTEST, _LONGEST = 8, 40


def flaws(sentence: Sentence) -> int:
    """0 for a sentence that is fit to quote. The graver a flaw, the more it counts."""
    return cheap_flaws(sentence) + 2 * bool(faults(sentence.text))


def cheap_flaws(sentence: Sentence) -> int:
    """A lower bound on `flaws` that is quick enough for every sentence of a side."""
    is_sized = _SHORTEST <= sentence.text.count(" ") + 1 <= _LONGEST
    return 4 * (not sentence.on_topic) + 2 * (sentence.dating.basis is Basis.INHERITED) + (not is_sized)
