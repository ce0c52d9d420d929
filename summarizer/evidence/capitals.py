"""What a word's capital tells of it, in any language."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from indexer.languages import DEFAULT, Language
from indexer.words import fold
from summarizer.arrays import Array
from summarizer.evidence.bags import LETTERS, Bags


def uses_by_case(bags: Bags, texts: Sequence[str]) -> Array:
    """For each stem, its uses without a capital and with one, in `texts`, which are parts of the bags' own."""
    uses = np.zeros((len(bags.vocabulary) + 1, 2))
    for language, own in _by_language(bags, texts):
        for word, count in _cased(own, language).items():
            uses[bags.vocabulary.get(language.stem(fold(word)), -1), int(word[0].isupper())] += count
    return uses[:-1]


def in_lower_case(bags: Bags) -> Array:
    """For each stem, whether a text has it as an ordinary word."""
    if bags.language is not DEFAULT:
        return uses_by_case(bags, bags.texts)[:, 0] > 0
    # English has few accents or elisions, so this finds the same several times as quickly.
    written = set(" ".join(bags.texts).replace(".", " ").replace(",", " ").split())
    is_written = np.fromiter(map(written.__contains__, bags.forms), bool, len(bags.forms))
    return np.bincount(bags.form_stems[is_written], minlength=len(bags.vocabulary)) > 0


def _by_language(bags: Bags, texts: Sequence[str]) -> Iterator[tuple[Language, list[str]]]:
    found = defaultdict(list)
    for text, language in zip(texts, bags.languages, strict=True):
        found[language].append(text)
    return iter(found.items())


def _cased(texts: Sequence[str], language: Language) -> Counter[str]:
    return Counter(LETTERS.findall(" ".join(texts)))
