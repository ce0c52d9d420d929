"""Whether a full stop belongs to its word: spaCy's English rules, with more abbreviations from the news."""

import functools
import re
from typing import Any

from indexer.caches import remembering

_ABBREVIATIONS = """
    Amb Assn Atty Ave Blvd Brig Capt Cdr Cie Cmdr Col Corp Cos Cpl Dept Det Drs Fr Ft Gens Govs Hon Insp Lt Maj Mme Msgr
    Op Pfc Pres Pte Pty Pvt Reps Rt Sec Sens Sgt Spc Sq Sr Ste Supt Tex Univ Vol Vt Wyo approx ca cf ed eds est etc op
    pp vol vols al cit ibid Ibid seq viz ff repr trans suppl Suppl Eq Eqs Figs Ref Refs
""".split()  # noqa: SIM905
_CANDIDATE = re.compile(r"(?:[^\W\d_]{1,6}\.)+")  # None is longer than "Messrs."
_LARGEST_VOCABULARY = 100_000  # spaCy remembers every word that it sees.


def is_abbreviation(word: str) -> bool:
    """`word` ends with its full stop."""
    return bool(_CANDIDATE.fullmatch(word)) and _runs_on(word)


@remembering
def _runs_on(word: str) -> bool:
    """spaCy's splitter looks no further than the word, so asking once a word spares it nearly all of the text."""
    if len(_pipeline().vocab) > _LARGEST_VOCABULARY:
        _pipeline.cache_clear()
    return not _pipeline()(f"{word} Next")[-1].is_sent_start


@functools.cache
def _pipeline() -> Any:
    import spacy

    pipeline = spacy.blank("en")
    pipeline.add_pipe("sentencizer")
    for abbreviation in _ABBREVIATIONS:
        pipeline.tokenizer.add_special_case(f"{abbreviation}.", [{"ORTH": f"{abbreviation}."}])
    return pipeline
