"""Exact matches in order of BM25. The store says which are promising, and the scores are worked out here."""

import itertools
import math
from collections import Counter
from collections.abc import Sequence

from indexer.languages.index_stems import has_own_stems
from indexer.query.finder import Finder, Words
from indexer.query.terms import Wildcard
from indexer.query.tree import Near, Query, Wording, wanted
from indexer.records import Article
from indexer.stores.batches import each_article
from indexer.stores.own_stems import every_stem
from indexer.stores.protocol import Store
from indexer.stores.ranking import K1, B

_MOST_SCORED, _MOST_LETTERS = 10_000, 6_000_000  # About two seconds of reading.
_TITLE_WEIGHT = 2
_MOST_CLAUSES = 1000


def rarity(frequency: int, articles: int) -> float:
    """BM25's inverse document frequency."""
    return math.log(1 + (articles - frequency + 0.5) / (frequency + 0.5))


def by_relevance(store: Store, query: Query, most: int | None) -> list[str]:
    """The ids of at least the first `most` matches. Those past the ones that are scored keep the store's order."""
    articles, mean_length = store.statistics()
    finder = Finder(wanted(query))
    rarities = [rarity(store.count(leaf), articles) for leaf in finder.leaves]
    depth = store.count(query) if most is None else max(most, _MOST_SCORED)
    codes = list(filter(has_own_stems, store.languages()))
    ids = store.best(_weights(finder.leaves, rarities, codes), query, depth)
    if len(ids) < depth:  # A prefix or a filter matches articles that have none of the stems.
        ids = list(dict.fromkeys([*ids, *store.ids(query, newest_first=True, limit=depth)]))

    counted, letters = {}, 0
    for indexed in each_article(store, ids[:_MOST_SCORED] if rarities else []):
        counted[indexed.article.id] = _counts(indexed.article, finder)
        if (letters := letters + len(indexed.article.text)) > _MOST_LETTERS:
            break
    usual = mean_length or sum(length for length, _ in counted.values()) / max(1, len(counted))

    def score(article_id: str) -> float:
        length, counts = counted[article_id]
        damping = K1 * (1 - B + B * length / max(1, usual))
        parts = (rarities[leaf] * count * (K1 + 1) / (count + damping) for leaf, count in counts.items())
        return round(sum(parts), 6)

    return [*sorted(counted, key=score, reverse=True), *(id_ for id_ in ids if id_ not in counted)]


def _weights(leaves: Sequence[Wording | Near], rarities: Sequence[float], codes: Sequence[str]) -> dict[str, float]:
    """For the store's rough order. A long list leaves a server room for few of them, so the rarest are kept."""
    weights: dict[str, float] = {}
    for leaf, weight in zip(leaves, rarities, strict=True):
        wordings = itertools.chain(*leaf.sides) if isinstance(leaf, Near) else (leaf,)
        said = [term.prefix if isinstance(term, Wildcard) else term.word for each in wordings for term in each.terms]
        weights |= {stem: weight / len(said) for word in said if word for stem in every_stem(word, codes)}
    return dict(Counter(weights).most_common(max(0, _MOST_CLAUSES - len(leaves) * (1 + len(codes))) // 2))


def _counts(article: Article, finder: Finder) -> tuple[int, Counter[int]]:
    """Its length in words, and how often it has each of the finder's leaves."""
    title, text = Words(article.title, [article.language]), Words(article.text, [article.language])
    counts = Counter(
        {leaf: len(found) for leaf, found in finder.find(text).items() if not finder.leaves[leaf].title_only}
    )
    counts.update({leaf: _TITLE_WEIGHT * len(found) for leaf, found in finder.find(title).items()})
    return len(title.written) + len(text.written), counts
