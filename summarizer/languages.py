"""The languages of articles. Each is read in its own, and a set of them has a main one."""

from collections import Counter
from collections.abc import Iterable

from indexer.languages import DEFAULT, Language, for_code, note_on
from indexer.records import IndexedArticle

_NOTED_SHARE = 0.1  # Of the articles. What is missing for a few strays changes no result.


def language_of(indexed: IndexedArticle) -> Language:
    return for_code(indexed.article.language)


def commonest(languages: Iterable[Language]) -> Language:
    counts = Counter(languages)
    return max(counts, key=counts.__getitem__, default=DEFAULT)


def is_letters(word: str) -> bool:
    """`str.isalpha` refuses the vowel signs of Hindi or Thai."""
    return word.isalpha() or not (word.isascii() or any(map(str.isnumeric, word)))


def notes_on_languages(articles: Iterable[IndexedArticle]) -> list[str]:
    """What is missing for those that are read only in part."""
    counts = Counter(map(language_of, articles))
    noted = (language for language, count in counts.most_common() if count >= _NOTED_SHARE * counts.total())
    return list(filter(None, map(note_on, noted)))
