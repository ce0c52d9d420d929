"""A sentence's main clause, cut where it is nearest to a headline's length and still says the same."""

from itertools import accumulate

from indexer.languages.english.cues.headlines import lexicon
from indexer.languages.english.cues.headlines.breaks import find_breaks
from indexer.languages.english.cues.headlines.cuts import is_safe
from indexer.languages.english.cues.headlines.openings import after_dateline, is_framed, subject_start
from indexer.languages.english.cues.headlines.tokens import Tokens, tokenize
from indexer.languages.english.cues.headlines.verbs import main_verb
from indexer.records import Span

_SHORTEST, _IDEAL, _LONGEST = 5, 9, 14
_REACH = 120  # Tokens. No cut is sought in a longer sentence, which bounds the work on any text.
_DEPENDENT = ("If", "When", "While", "Although", "Though", "Because", "Unless", "Since", "Once", "Before", "With", "To")


def main_clause(sentence: str) -> Span:
    tokens = tokenize(sentence, after_dateline(sentence))
    if not tokens:
        return Span(0, len(sentence))
    head = Tokens(tokens[:_REACH])
    start, end = subject_start(head), len(tokens)
    verb = _verb(head, start)
    if verb and end < _REACH:
        end = _best_end(head, start, verb)
    return Span(tokens[start].start, tokens[end - 1].end)


def _best_end(tokens: Tokens, start: int, verb: int) -> int:
    lengths = list(accumulate((0 if t.is_mark else t.word.count(" ") + 1 for t in tokens[start:]), initial=0))
    breaks = find_breaks(tokens, verb)
    costs = {end: _misfit(lengths[end - start]) + kind for end, kind in breaks.items()}
    better = sorted((cost, end) for end, cost in costs.items() if cost <= _misfit(lengths[-1]))
    return next((end for _, end in better if is_safe(tokens, start, verb, end, breaks[end])), len(tokens))


def _verb(tokens: Tokens, start: int) -> int | None:
    """A frame or a condition that has to stay may have a verb of its own."""
    if is_framed(tokens, start) or tokens[start].word in _DEPENDENT:
        after_commas = (place for place in range(start + 1, len(tokens)) if tokens[place - 1].word == ",")
        start = next((place for place in after_commas if tokens[place].word not in lexicon.RELATIVES), start)
    return main_verb(tokens, start)


def _misfit(length: int) -> float:
    return max(length - _LONGEST, 0) + 0.1 * abs(length - _IDEAL) + 5 * max(_SHORTEST - length, 0)
