"""Preferring the sentences that OCR has read well."""

import functools
import itertools
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from indexer.languages import Language
from indexer.languages.scans import is_scan
from indexer.records import IndexedArticle
from summarizer.evidence.narrowing import narrowed
from summarizer.evidence.scans.page import days_named
from summarizer.languages import language_of

_HARMLESS, _LONE_NAME, _MOST_MISPRINTS = 0.5, 0.75, 1
_ENOUGH_A_DAY, _ENOUGH_IN_ALL = 8, 3  # Sentences.
_GIST_WORDS = 150


def most_legible(articles: Sequence[IndexedArticle]) -> Sequence[IndexedArticle]:
    """Many papers print one dispatch, so the sentences on a day are kept with only as many misprints as they need."""
    pages = {number: indexed for number, indexed in enumerate(articles) if is_scan(indexed.article.text)}
    by_day = _by_day(pages)
    # Where hardly any is legible, the scans are poor, or in a language that the dictionary lacks.
    legible = sum(misprints <= _MOST_MISPRINTS for sentences in by_day.values() for misprints, _, _ in sentences)
    kept = defaultdict(set)
    for sentences in map(sorted, by_day.values()):
        needed = max(_HARMLESS, sentences[min(_ENOUGH_A_DAY, len(sentences) // 4)][0])
        tolerance = min(needed, _MOST_MISPRINTS) if legible >= _ENOUGH_IN_ALL else needed
        for misprints, number, row in sentences:
            if misprints <= tolerance:
                kept[number].add(pages[number].sentences[row])
    return [
        narrowed(one, tuple(sorted(kept[number]))) if number in pages else one for number, one in enumerate(articles)
    ]


def _by_day(pages: Mapping[int, IndexedArticle]) -> dict[int | None, list[tuple[float, int, int]]]:
    """Each sentence's misprints, page and row, under the day that it tells of. A name that recurs is no misprint."""
    texts = {(n, row): page.article.text[a:b] for n, page in pages.items() for row, (a, b) in enumerate(page.sentences)}
    languages = {number: language_of(page) for number, page in pages.items()}
    names = {(n, row): languages[n].scans.unknown_names(text) for (n, row), text in texts.items()}
    uses = Counter(itertools.chain(*names.values()))
    days = {number: days_named(page) for number, page in pages.items()}
    by_day = defaultdict(list)
    for (number, row), text in texts.items():
        published = pages[number].article.published
        has_lone_name = any(uses[name] == 1 for name in names[number, row])
        misprints = _misprints(text, languages[number]) + _LONE_NAME * has_lone_name
        by_day[days[number].get(row, published.first if published else None)].append((misprints, number, row))
    return by_day


def sentence_texts(indexed: IndexedArticle) -> list[str]:
    """Those of a scanned page are on one line, with their broken words rejoined."""
    text = indexed.article.text
    texts = [text[start:end] for start, end in indexed.sentences]
    return [_mended(sentence, language_of(indexed)) for sentence in texts] if is_scan(text) else texts


def gist(page: IndexedArticle) -> str:
    """Its first words, without misprints: they are rare, and would pass for telling ones."""
    text, language = page.article.text, language_of(page)
    written = (word for start, end in page.sentences for word in _mended(text[start:end], language).split())
    return " ".join(itertools.islice((word for word in written if _misprints(word, language) < 1), _GIST_WORDS))


def depths(page: IndexedArticle) -> list[int]:
    """As `Sentences.depth` has them. A page has a lead for each of its items, and may be clipped below that."""
    found, scans = list[int](), language_of(page).scans
    for span in page.sentences:
        found.append(0 if scans.opens_item(page.article.text, span.start) else found[-1] + 1 if found else 1)
    return found


@functools.lru_cache(maxsize=1 << 14)
def _mended(sentence: str, language: Language) -> str:
    return " ".join(language.scans.rejoined(sentence).split())


@functools.lru_cache(maxsize=1 << 16)
def _misprints(text: str, language: Language) -> float:
    return language.scans.misprints(text)
