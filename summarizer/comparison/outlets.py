"""The outlets' own names, which tell where an article stood and nothing of what it says."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from summarizer.arrays import Array
from summarizer.evidence.sentences import Sentences
from summarizer.languages import commonest, language_of

_FEWEST_ARTICLES = 3
_OWN_WORD = 3  # Times as common in the outlet's articles as in the others: "Fox", but not "News".


class Outlets:
    """`own_stems` are the words of their names that other outlets hardly use, also run together: "FoxNews.com"."""

    def __init__(self, sides: Sequence[Sentences]) -> None:
        sources = [(indexed.article.source, language_of(indexed)) for side in sides for indexed in side.articles]
        names = {(source, language): frozenset(language.stems(source)) for source, language in set(sources)}
        main = commonest(language for _, language in sources)
        sizes = Counter(map(names.__getitem__, sources))
        self._names = [name for name, size in sizes.items() if size >= _FEWEST_ARTICLES]
        words = sorted(frozenset[str]().union(*self._names) - main.stop_stems)
        rows_of = {source: [word in name for word in words] for source, name in names.items()}
        is_named = np.array(list(map(rows_of.__getitem__, sources)), bool)
        is_held = np.vstack([_articles_with(side, words) for side in sides])
        own, other = ((is_held & rows).sum(axis=0) / rows.sum(axis=0).clip(1) for rows in (is_named, ~is_named))
        self._leans = dict(zip(words, own / other.clip(1e-9), strict=True))
        found = {word for word in words if self._leans[word] >= _OWN_WORD}
        self.own_stems = found | {main.stem(a + b) for name in self._names for a in found & name for b in name}

    def is_in(self, phrase: Sequence[str]) -> bool:
        """Whether a phrase of stems holds an outlet's own word, or is a part of its name that the outlet uses most."""
        is_part = any(name.issuperset(phrase) for name in self._names)
        return not self.own_stems.isdisjoint(phrase) or (is_part and (len(phrase) > 1 or self._leans[phrase[0]] > 1))


def _articles_with(side: Sentences, words: Sequence[str]) -> Array:
    """Articles by the words, which are stems."""
    column = np.full(len(side.vocabulary), -1)
    for number, word in enumerate(words):
        if word in side.vocabulary:
            column[side.vocabulary[word]] = number
    places, is_held = np.flatnonzero((column >= 0)[side.tokens]), np.zeros((len(side.articles), len(words)), bool)
    is_held[side.article[side.token_text[places]], column[side.tokens[places]]] = True
    return is_held
