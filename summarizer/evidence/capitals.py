"""Which stems are names, by their capitals. German gives one to every noun, so ingest's names have a say too."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from indexer.languages import DEFAULT, Language
from indexer.records import IndexedArticle
from indexer.words import fold
from summarizer.arrays import Array
from summarizer.evidence.bags import LETTERS, Bags
from summarizer.evidence.sentences import Sentences
from summarizer.languages import language_of


def uses_as_name(bags: Bags, texts: Sequence[str], articles: Sequence[IndexedArticle]) -> Array:
    """For each stem, its uses as an ordinary word and as a name. `texts` are parts of the bags' own."""
    by_language = defaultdict[Language, list[str]](list)
    for text, language in zip(texts, bags.languages, strict=True):
        by_language[language].append(text)
    uses = np.zeros((len(bags.vocabulary) + 1, 2))
    for language, own in by_language.items():
        in_names = None if language is DEFAULT else _in_names(one for one in articles if language_of(one) is language)
        for word, count in Counter(LETTERS.findall(" ".join(own))).items():
            named = word[0].isupper() * (min(count, in_names[word]) if in_names else count)
            column = bags.vocabulary.get(language.stem(fold(word)), -1)
            uses[column, 0] += count - named
            uses[column, 1] += named
    return uses[:-1]


def is_ordinary(sentences: Sentences) -> Array:
    """For each stem, whether it is a word and no name. In English, one use without a capital shows that."""
    if sentences.language is not DEFAULT:
        as_word, as_name = uses_as_name(sentences, sentences.texts, sentences.articles).T
        return as_word > 2 * as_name
    written = set[str]()
    for text in sentences.texts:  # One list of all their words would take longer to make room for than to read.
        written.update(text.replace(".", " ").replace(",", " ").split())
    is_written = np.fromiter(map(written.__contains__, sentences.forms), bool, len(sentences.forms))
    return np.bincount(sentences.form_stems[is_written], minlength=len(sentences.vocabulary)) > 0


def _in_names(articles: Iterable[IndexedArticle]) -> Counter[str]:
    written = (indexed.article.text[start:end] for indexed in articles for start, end, _, _ in indexed.names)
    return Counter(LETTERS.findall(" ".join(written)))
