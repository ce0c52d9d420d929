"""What a report's own words say of it, as features: the kind of its news, and whether the story is its subject."""

import numpy as np
from scipy.sparse import csr_array

from indexer.languages import DEFAULT
from summarizer.arrays import Array, largest_within, sparse
from summarizer.events.reports import Reports
from summarizer.evidence.sentences import Sentences
from summarizer.languages import language_of


def wording_features(reports: Reports) -> dict[str, Array]:
    sentences, rows = reports.evidence.sentences, reports.sentence
    titles = _titles(sentences)
    return {
        **{name: values[rows] for name, values in _subject(reports).items()},
        **_kinds(reports, titles),
        **_form(reports, titles[reports.article]),
    }


def _subject(reports: Reports) -> dict[str, Array]:
    """A minister who resigns "during the pandemic" has the story only as background."""
    sentences, profile = reports.evidence.sentences, reports.corpus.profile
    tokens, text, size = sentences.tokens, sentences.token_text, len(sentences)
    is_query, in_main_clause = sentences.is_query_stem[tokens], reports.in_main_clause
    keyword = np.zeros(len(sentences.vocabulary) + 1)
    keyword[[sentences.vocabulary.get(term.stem, -1) for term in profile.keywords]] = [
        t.weight for t in profile.keywords
    ]
    in_main, in_all = (np.bincount(text, keyword[tokens] * part, size) for part in (in_main_clause, 1))
    return {
        "query early": largest_within(text[is_query], 1 / (1 + sentences.places[is_query] / 5), size),
        "query in the main clause": np.bincount(text, is_query & in_main_clause, size) > 0,
        "query only as background": (np.bincount(text, is_query, size) > 0)
        > np.bincount(text, is_query & in_main_clause, size),
        "keywords in the main clause": np.sqrt(in_main.clip(max=0.7)),
        "share of keywords in the main clause": (in_main + 0.01) / (in_all + 0.02),
    }


def _kinds(reports: Reports, titles: csr_array) -> dict[str, Array]:
    sentences, rows = reports.evidence.sentences, reports.sentence
    tokens, text, size = sentences.tokens, sentences.token_text, len(sentences)
    kinds = DEFAULT.cues.news_kinds  # The weights know these, whatever the language.
    kind_of_stem = np.full(len(sentences.vocabulary), -1)
    for number, kind in enumerate(kinds):
        kind_of_stem[_telling(kind, sentences)] = number
    marked = np.flatnonzero(
        (kind_of_stem[tokens] >= 0) & ~sentences.written_as(lambda language: language.cues.false_news)
    )
    rank = np.arange(len(marked)) - np.searchsorted(text[marked], text[marked])
    # The first such word is most often the main verb.
    strength = np.where(reports.in_main_clause[marked], 1, 0.6) / (1 + rank)
    own = largest_within(text[marked] * len(kinds) + kind_of_stem[tokens[marked]], strength, size * len(kinds))
    own = own.reshape(size, len(kinds))[rows]
    in_titles = titles @ (kind_of_stem[:, None] == np.arange(len(kinds))).astype(np.float32)
    # A lead is written to tell what its headline does.
    is_lead = sentences.depth[rows] == 0
    own = np.maximum(own, 0.7 * in_titles[reports.article].clip(max=1) * is_lead[:, None])
    # One death is a landmark, and one of hundreds is a tally.
    usual = (reports.weight @ own) / (reports.weight.sum() + 3)
    return {f"tells of {kind}": values for kind, values in zip(kinds, own.T, strict=True)} | {
        "its kind of news is usual": (own * np.sqrt(usual)).max(axis=1, initial=0)
    }


def _form(reports: Reports, titles: csr_array) -> dict[str, Array]:
    sentences, rows = reports.evidence.sentences, reports.sentence
    presence = sentences.presence[rows]
    is_number = np.array([stem.isdigit() for stem in sentences.vocabulary], np.float32)
    return {
        "length": np.log(sentences.length[rows]),
        "numbers": np.log1p(presence @ is_number),
        "rarity": presence @ sentences.isf / presence.sum(axis=1) / np.log(len(sentences) + 1),
        "first": sentences.depth[rows] == 0,
        "depth": np.log1p(sentences.depth[rows]),
        "article's length": np.log(np.diff(sentences.first_of_article).clip(1, 6))[reports.article],
        "has a title": titles.sum(axis=1) > 0,
        "like its title": (titles * presence).sum(axis=1) / (titles.sum(axis=1) + 1),
        "query in its title": np.sqrt(titles @ sentences.is_query_stem.astype(np.float32)),
        "names the date": reports.names_date,
        "in passing": reports.is_aside,
        "published a day after": reports.lag == 1,
        "published later": np.log1p(reports.lag.clip(0, 365)),
    }


def _titles(sentences: Sentences) -> csr_array:
    """Articles by stems."""
    places = [
        (number, sentences.vocabulary[stem])
        for number, indexed in enumerate(sentences.articles)
        if indexed.article.title
        for stem in sentences.vocabulary.keys() & language_of(indexed).stems(indexed.article.title)
    ]
    articles, stems = np.array(places, int).reshape(-1, 2).T
    return sparse(articles, stems, (len(sentences.articles), len(sentences.vocabulary)))


def _telling(kind: str, sentences: Sentences) -> Array:
    return sentences.among(lambda language: language.cues.news_kinds.get(kind, frozenset()))
