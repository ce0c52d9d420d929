"""Exact matches in order of BM25. The store says which are promising, and the scores are worked out here."""

import math

from indexer.languages import stem
from indexer.query.tree import Phrase, Query, wanted
from indexer.records import Article
from indexer.stores.batches import each_article
from indexer.stores.protocol import Store
from indexer.stores.ranking import K1, B
from indexer.words import words

_MOST_SCORED, _MOST_LETTERS = 10_000, 6_000_000  # About two seconds of reading.
_TITLE_WEIGHT = 2


def rarity(frequency: int, articles: int) -> float:
    """BM25's inverse document frequency."""
    return math.log(1 + (articles - frequency + 0.5) / (frequency + 0.5))


def by_relevance(store: Store, query: Query, most: int | None) -> list[str]:
    """The ids of at least the first `most` matches. Those past the ones that are scored keep the store's order."""
    articles, mean_length = store.statistics()
    phrases = dict.fromkeys(leaf for leaf in wanted(query) if isinstance(leaf, Phrase))
    rarities = {phrase: rarity(store.count(phrase), articles) for phrase in phrases}
    depth = store.count(query) if most is None else max(most, _MOST_SCORED)
    weights = {stem(word): weight / len(phrase.words) for phrase, weight in rarities.items() for word in phrase.words}
    ids = store.best(weights, query, depth)
    if len(ids) < depth:  # A prefix or a filter matches articles that have none of the stems.
        ids = list(dict.fromkeys([*ids, *store.ids(query, newest_first=True, limit=depth)]))

    counted, letters = {}, 0
    for indexed in each_article(store, ids[:_MOST_SCORED] if phrases else []):
        counted[indexed.article.id] = _counts(indexed.article, list(phrases))
        if (letters := letters + len(indexed.article.text)) > _MOST_LETTERS:
            break
    usual = mean_length or sum(length for length, _ in counted.values()) / max(1, len(counted))

    def score(article_id: str) -> float:
        length, counts = counted[article_id]
        damping = K1 * (1 - B + B * length / max(1, usual))
        parts = (
            weight * count * (K1 + 1) / (count + damping)
            for weight, count in zip(rarities.values(), counts, strict=True)
        )
        return round(sum(parts), 6)

    return [*sorted(counted, key=score, reverse=True), *(id_ for id_ in ids if id_ not in counted)]


def _counts(article: Article, phrases: list[Phrase]) -> tuple[int, list[int]]:
    """Its length in words, and how often it has each phrase."""
    title, text = words(article.title), words(article.text)
    # Two spaces between words, so that one match does not use up the next one's.
    written, stemmed = ([f" {'  '.join(map(form, part))} " for part in (title, text)] for form in (str, stem))

    def count(phrase: Phrase) -> int:
        sought = f" {'  '.join(phrase.words)}" if phrase.is_prefix else f" {'  '.join(map(stem, phrase.words))} "
        in_title, in_text = (line.count(sought) for line in (written if phrase.is_prefix else stemmed))
        return _TITLE_WEIGHT * in_title + in_text * (not phrase.title_only)

    return len(title) + len(text), list(map(count, phrases))
