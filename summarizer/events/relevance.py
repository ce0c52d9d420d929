"""How surely a report belongs to its story, as features."""

import numpy as np

from summarizer.arrays import Array, best_first
from summarizer.events.reports import Reports
from summarizer.story.profile import by_stem

# A story's own events seldom use the name that it got: comment does. So past these, more of the query is no merit.
_ENOUGH = {"coverage": 0.6, "keywords": 0.6, "names": 0.7, "words": 0.5}
_CLOSE_ENOUGH = 0.65
_SUREST, _SOON_DAYS = 120, 30


def relevance_features(reports: Reports) -> dict[str, Array]:
    return _closeness(reports) | _beyond_the_query(reports) | _likeness(reports)


def _closeness(reports: Reports) -> dict[str, Array]:
    closeness, terms = reports.closeness, reports.corpus.profile.terms
    years_off = [years for term in terms if (years := term.years_off(reports.day)) is not None]
    names = reports.terms_held[:, [term.is_name for term in terms]]
    return {
        "share of the query's names": names.mean(axis=1) if names.shape[1] else np.ones(len(reports)),
        "all of the query's names": names.min(axis=1, initial=1),
        **{f"closeness by {way}": values.clip(max=_ENOUGH.get(way, 1)) for way, values in closeness._asdict().items()},
        "closeness": closeness.overall.clip(max=_CLOSE_ENOUGH),
        "article's relevance": reports.corpus.relevance[reports.article].clip(max=_CLOSE_ENOUGH),
        "meaning against the surest": closeness.meaning - reports.sureness @ closeness.meaning,
        "query is a name": np.full(len(reports), sum(term.weight for term in terms if term.is_name)),
        "years from the query's": np.min(years_off, axis=0).clip(max=3) if years_off else np.zeros(len(reports)),
    }


def _beyond_the_query(reports: Reports) -> dict[str, Array]:
    """The keywords that feedback added."""
    sentences = reports.evidence.sentences
    asked = {stem for (word,) in reports.corpus.focus.phrases for stem in sentences.stems_of(word)}
    added = [term for term in reports.corpus.profile.keywords if term.stem not in asked]
    features = {}
    for kind, is_name in {"names": True, "words": False}.items():
        held = reports.passages.weigh(by_stem([term for term in added if term.is_name == is_name], reports.passages))
        held = held[reports.sentence] / np.sqrt(sentences.length[reports.sentence])
        features[f"other {kind} of the story"] = np.sqrt(held / (reports.sureness @ held + 1e-9))
    return features


def _likeness(reports: Reports) -> dict[str, Array]:
    """To the story as a whole, and to its surest reports, which refer back to the events that mattered."""
    vectors = reports.evidence.sentences.vectors[reports.sentence]
    centrality = vectors @ (vectors.T @ reports.weight)
    surest = best_first(reports.sureness)[:_SUREST]
    cosines = (vectors @ vectors[surest].T).toarray() * reports.weight[surest].astype(np.float32)
    cosines[reports.article[:, None] == reports.article[surest]] = 0
    gaps = (reports.day[surest] - reports.day[:, None]).astype(np.float32)
    nearness = np.exp(-abs(gaps) / _SOON_DAYS)
    features = {"centrality": centrality / (reports.sureness @ centrality + 1e-9)}
    for side, is_on_side in {"earlier": gaps < 0, "later": gaps >= 0}.items():
        own = cosines * is_on_side
        features[f"like {side} sure reports"] = np.sqrt(np.square(own).sum(axis=1))
        features[f"like a sure report just {side}"] = (own * nearness).max(axis=1)
    return features
