"""More like this."""

from collections import Counter

import numpy as np

from indexer.errors import NotFoundError
from indexer.query.tree import HasId, Not
from indexer.stores.protocol import Store
from summarizer.arrays import best_first
from summarizer.encoder import model_for
from summarizer.languages import language_of
from summarizer.story.profile import length_factor
from tasks.search.ranking import rarity
from tasks.search.stories.heads import Heads
from tasks.search.stories.shelf import Shelf
from tasks.search.stories.story import encoder_at_hand

_STEMS, _CANDIDATES, _WORDS_SHOWN = 40, 200, 8


def similar_articles(store: Store, article_id: str, limit: int) -> tuple[list[str], list[str]]:
    """The ids of those in its language whose headlines and leads are most like its own, and its rarest shared words."""
    if not (found := store.get([article_id])):
        raise NotFoundError(f"The archive has no article {article_id!r}")
    language = language_of(found[0])
    shelf, (encoder, _) = Shelf(store, [language]), encoder_at_hand(model_for(Counter([language])))
    own = Heads(found, encoder)
    stems = np.array(list(own.bags.vocabulary), object)[own.bags.presence.indices].tolist()
    articles, frequencies = shelf.size(language), shelf.frequencies(stems, language)
    shared = sorted((count, stem) for stem, count in frequencies.items() if count > 1)[:_STEMS]
    weights = {stem: rarity(count, articles) for count, stem in shared}
    if not (candidates := shelf.best_whole(weights, Not(HasId(article_id)), max(_CANDIDATES, limit))):
        return [], []
    others = Heads(candidates, encoder)
    by_words = others.weigh(weights) * length_factor(others.bags.length, own.bags.length[0]) / sum(weights.values())
    order = best_first(by_words + others.meanings @ own.meanings[0])[:limit]
    words = [own.bags.spellings[own.bags.vocabulary[stem]] for stem in weights]
    return [candidates[row].article.id for row in order.tolist()], words[:_WORDS_SHOWN]
