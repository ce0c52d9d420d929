"""The features of date nodes. None depends on the words of one topic."""

import numpy as np

from summarizer.arrays import Array, largest_within, positions_in, unit_rows
from summarizer.timeline.hetertls.profiles import Profiles

_NEAR, _FAR = 10, 180
_DAYS_IN_A_MONTH = 31


def date_features(profiles: Profiles, dates: Array) -> dict[str, Array]:
    """Counts are taken over the whole sub-corpus, and compared with those of nearby dates."""
    slots = profiles.evidence.slots

    def around(values: Array, reach: int) -> Array:
        running = np.concatenate([[0], np.cumsum(values)])
        starts, ends = np.searchsorted(slots, [slots[dates] - reach, slots[dates] + reach + 1])
        return running[ends] - running[starts]

    features, counts = _similarities(profiles, dates), _counts(profiles)
    for name, values in counts.items():
        logs = np.log1p(values)
        features[name] = logs[dates]
        features[f"{name}, above neighbours"] = logs[dates] - around(logs, _NEAR) / (2 * _NEAR)
    for name in ("strength", "mentioned at any time, on topic"):
        features[f"{name}, share of its time"] = np.log((counts[name][dates] + 0.3) / (around(counts[name], _FAR) + 1))
    features["recalled by its month"] = np.log1p(3 * _mentions_by_month(profiles, dates))
    return {name: values - values.mean() for name, values in features.items()}


def _counts(profiles: Profiles) -> dict[str, Array]:
    evidence, sentences, mentions = profiles.evidence, profiles.evidence.sentences, profiles.evidence.mentions
    size, lag = len(evidence.slots), mentions.lag
    date = positions_in(evidence.slots, mentions.slot) + 1  # 0 gathers the mentions that are out of bounds.
    pairs, pair = np.unique(date * len(evidence.published) + mentions.article, return_inverse=True)

    def articles(weights: Array) -> Array:
        """Each article counts once for a date, by its highest-weighted mention."""
        return np.bincount(pairs // len(evidence.published), largest_within(pair, weights, len(pairs)), size + 1)[1:]

    relevance, on_topic = profiles.relevance[mentions.article], np.sqrt(sentences.on_topic[mentions.sentence])
    texts = (evidence.corpus.articles[article].article.text for article in mentions.article)
    has_digits = np.array(
        [any(map(str.isdigit, text[start:end])) for text, (start, end, _) in zip(texts, mentions.sources, strict=True)],
        bool,
    )
    kinds = {
        "at any time": np.ones(len(lag), bool),
        "before": lag < 0,
        "on the day": lag == 0,
        "a day after": lag == 1,
        "within a week": (lag > 1) & (lag <= 7),
        "later": lag > 7,
        "much later": lag > 60,
        "in a lead": sentences.depth[mentions.sentence] < 2,
        "in figures": has_digits,
        "with the topic as subject": sentences.opens_on_topic[mentions.sentence],
    }
    counts = {"strength": profiles.strength}
    for kind, is_kind in kinds.items():
        counts[f"mentioned {kind}"] = articles(is_kind * relevance)
        counts[f"mentioned {kind}, on topic"] = articles(is_kind * on_topic)
    for days in (-1, 0, 1, 2):
        counts[f"published {days:+}"] = evidence.printed(profiles.lead_weights * (sentences.position == 0), days).sum(1)
    counts["headlined"] = evidence.printed(sentences.opens_on_topic & (sentences.depth == 0)).sum(1)
    return counts


def _mentions_by_month(profiles: Profiles, dates: Array) -> Array:
    """Later articles say "in March" of an event. Each such sentence counts for that month's most similar date."""
    evidence, coarse = profiles.evidence, profiles.evidence.coarse_mentions
    published = evidence.published[evidence.sentences.article[coarse.sentence]]
    rows = (coarse.last - coarse.first < _DAYS_IN_A_MONTH) & (published > coarse.last)
    slots = evidence.slots[dates]
    similarity = (evidence.sentences.vectors[coarse.sentence[rows]] @ profiles.vectors[dates].T).toarray()
    similarity *= (coarse.first[rows, None] <= slots) & (slots <= coarse.last[rows, None]) & (similarity > 0.1)
    return np.bincount(similarity.argmax(axis=1), similarity.max(axis=1), len(dates))


def _similarities(profiles: Profiles, dates: Array) -> dict[str, Array]:
    vectors = profiles.evidence.sentences.vectors
    date_vectors = profiles.vectors[dates]
    mentions, leads, next_leads = (
        unit_rows(profiles.views[view][dates] @ vectors) for view in ("mentions", "leads", "next leads")
    )
    topic = vectors.T @ profiles.lead_weights
    cosines = (date_vectors @ date_vectors.T).toarray()
    slots, strength = profiles.evidence.slots[dates], profiles.strength[dates]
    gaps = slots[:, None] - slots
    is_stronger = strength > strength[:, None]
    return {
        "like the topic": date_vectors @ topic / max(float(np.linalg.norm(topic)), 1e-9),
        "like other dates": cosines.mean(axis=1),
        "mentions like leads": (mentions * leads).sum(axis=1),
        "mentions like next leads": (mentions * next_leads).sum(axis=1),
        "like the days before": (cosines * ((gaps > 0) & (gaps <= 3))).max(axis=1),
        "like the days after": (cosines * ((gaps < 0) & (gaps >= -3))).max(axis=1),
        "like an earlier date": (cosines * (gaps > 0)).max(axis=1),
        "like a later date": (cosines * (gaps < 0)).max(axis=1),
        "like a stronger neighbour": (cosines * is_stronger * (abs(gaps) <= 7)).max(axis=1),
    }
