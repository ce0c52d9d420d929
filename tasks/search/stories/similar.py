"""More like this."""

import numpy as np

from indexer.errors import NotFoundError
from indexer.query.tree import HasId, Not
from indexer.stores.protocol import Store
from summarizer.arrays import best_first
from summarizer.story.profile import length_factor
from tasks.search.ranking import rarity
from tasks.search.stories.heads import Heads
from tasks.search.stories.story import encoder_at_hand

_STEMS, _CANDIDATES, _WORDS_SHOWN = 40, 200, 8


def similar_articles(store: Store, article_id: str, limit: int) -> tuple[list[str], list[str]]:
    """The ids of those whose headlines and leads are most like its own, and the rarest words that it shares."""
    if not (found := store.get([article_id])):
        raise NotFoundError(f"The archive has no article {article_id!r}")
    encoder, _ = encoder_at_hand()
    own = Heads(found, encoder)
    stems = np.array(list(own.bags.vocabulary), object)[own.bags.presence.indices].tolist()
    articles = store.statistics().articles
    shared = sorted((count, stem) for stem, count in store.frequencies(stems).items() if count > 1)[:_STEMS]
    weights = {stem: rarity(count, articles) for count, stem in shared}
    if not (candidates := store.get(store.best(weights, Not(HasId(article_id)), max(_CANDIDATES, limit)))):
        return [], []
    others = Heads(candidates, encoder)
    by_words = others.weigh(weights) * length_factor(others.bags.length, own.bags.length[0]) / sum(weights.values())
    order = best_first(by_words + others.meanings @ own.meanings[0])[:limit]
    words = [own.bags.spellings[own.bags.vocabulary[stem]] for stem in weights]
    return [candidates[row].article.id for row in order.tolist()], words[:_WORDS_SHOWN]
