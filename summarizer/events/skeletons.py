"""A report's opening words, with its names and numbers blanked out: "QUERY is sentenced to NUMBER years in NAME".

What is learned from these holds for any story.
"""

from typing import NamedTuple

import numpy as np

from summarizer.arrays import Array
from summarizer.encoder import WIDTH
from summarizer.events.reports import Reports

LENGTH = 28
PADDING, WORD, NAME, QUERY_NAME, NUMBER = KINDS = range(5)


class Skeletons(NamedTuple):
    """`words` and `kinds` are reports by places. A word is a row of `vectors`, whose first is zeros, for a blank."""

    words: Array
    kinds: Array
    vectors: Array


def skeletons(reports: Reports) -> Skeletons:
    sentences, table = reports.evidence.sentences, reports.passages.words
    is_number = np.array([stem[0].isdigit() for stem in sentences.vocabulary], bool)
    kind = np.where(is_number, NUMBER, np.where(reports.is_common_word, WORD, NAME + sentences.is_query_stem))

    tokens, text = sentences.tokens, sentences.token_text
    goes_on = np.append(False, (kind[tokens[1:]] == kind[tokens[:-1]]) & (text[1:] == text[:-1]))
    kept = np.flatnonzero(~(goes_on & (kind[tokens] >= NAME)))  # A name of several words is one blank.
    place = np.arange(len(kept)) - np.searchsorted(text[kept], text[kept])
    kept, place = kept[place < LENGTH], place[place < LENGTH]
    words, kinds = np.zeros((2, len(sentences), LENGTH), np.int64)
    kinds[text[kept], place] = kind[tokens[kept]]
    if table is None:
        return Skeletons(words[reports.sentence], kinds[reports.sentence], np.zeros((1, WIDTH), np.float32))
    is_word = kind < NAME
    words[text[kept], place] = (np.cumsum(is_word) * is_word)[tokens[kept]]
    vectors = np.vstack([np.zeros((1, WIDTH), np.float32), table.vectors[is_word]])
    return Skeletons(words[reports.sentence], kinds[reports.sentence], vectors)
