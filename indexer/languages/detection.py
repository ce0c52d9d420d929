"""Telling which language a text is in."""

import functools
import itertools
import re
from collections.abc import Callable

from indexer.languages import DEFAULT
from indexer.languages.index_stems import has_own_stems
from indexer.words import word_set, words

_PIECES, _PIECE_LENGTH = 3, 300  # A long text is read in several places, since it may start with a notice or a quote.
# No other language uses these much. They spare most English the model, which is slow to load.
_ENGLISH = word_set(
    "the and of that with from has have been were which this said their they after its his who are would"
)
_WORDS_TO_AN_ENGLISH_ONE = 12
_WORD = re.compile(r"\S+")
_ODDS, _ODDS_WITHOUT_NAMES = 10, 3
_RIVALS, _PRIOR_OF_A_COMMON_LANGUAGE = 3, 3
_LOOK_ALIKES = ("an", "oc", "vo", "wa")  # Little news is written in them, and short texts of their neighbours seem so.


def detect(text: str, usual: str) -> str | None:
    """The ISO 639-1 code, or None where the text is too short to tell.

    A language other than the `usual` one must be far likelier, and likelier without the capitalised words too: a line
    of foreign names is no foreign text.
    """
    sample = _sample(text)
    if _is_plainly_english(sample):
        return DEFAULT.code
    without_names = _WORD.sub(lambda word: word[0] if word[0] == word[0].lower() else "", sample)
    if sum(not word.isdigit() for word in words(without_names)) < 2:
        return None
    odds = dict(_ranker()(sample))
    if next(iter(odds)) == usual:
        return usual
    likeliest = max(itertools.islice(odds, _RIVALS), key=lambda code: odds[code] * _prior(code))
    plain_odds = dict(_ranker()(without_names))
    is_clear = odds[likeliest] > _ODDS * odds.get(usual, 0)
    return likeliest if is_clear and plain_odds[likeliest] > _ODDS_WITHOUT_NAMES * plain_odds.get(usual, 0) else None


def _prior(code: str) -> int:
    """The model takes Tajik to be as common as Russian. The languages that have a stemmer are the commoner ones."""
    return _PRIOR_OF_A_COMMON_LANGUAGE if has_own_stems(code) else 1


def _sample(text: str) -> str:
    if len(text) > _PIECES * _PIECE_LENGTH:
        starts = (piece * len(text) // _PIECES for piece in range(_PIECES))
        text = " ".join(text[start : start + _PIECE_LENGTH] for start in starts)
    return text.lower() if text.isupper() else text


def _is_plainly_english(sample: str) -> bool:
    found = sample.lower().split()
    return sum(map(_ENGLISH.__contains__, found)) >= max(2, len(found) / _WORDS_TO_AN_ENGLISH_ONE)


@functools.cache
def _ranker() -> Callable[[str], list[tuple[str, float]]]:
    """It gives each language with its probability, the likeliest first."""
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    model = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    model.set_languages([code for code in model.labels if len(code) == 2 and code not in _LOOK_ALIKES])
    return model.rank
