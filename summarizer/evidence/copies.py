"""Telling syndicated copies from articles of their own."""

from collections import Counter

import numpy as np

from summarizer.arrays import Array
from summarizer.evidence.sentences import Sentences

_TELLING_LENGTH = 6  # Shorter sentences are the same by chance.
_SHARE_OF_A_COPY = 0.7
_REPRINT_DAYS = 3


def find_copies(sentences: Sentences) -> Array:
    """For each article, whether most of its sentences stand in one earlier article."""
    is_copy = np.zeros(len(sentences.articles), bool)
    days = [indexed.article.published.first if indexed.article.published else 0 for indexed in sentences.articles]
    wordings = np.where(sentences.length >= _TELLING_LENGTH, sentences.wording, -1).tolist()
    bounds = sentences.first_of_article.tolist()
    latest_holder: dict[int, int] = {}
    for article, day in enumerate(days):
        own = set(wordings[bounds[article] : bounds[article + 1]]) - {-1}
        if holders := Counter(latest_holder[wording] for wording in own if wording in latest_holder):
            shared, original = max((count, holder) for holder, count in holders.items())
            # A line or two that come again weeks later are a formula, such as a market's daily close.
            is_reprint = shared >= 3 or day - days[original] <= _REPRINT_DAYS
            is_copy[article] = is_reprint and shared >= _SHARE_OF_A_COPY * len(own)
        if not is_copy[article]:
            latest_holder.update(dict.fromkeys(own, article))
    return is_copy
