"""Pseudo-relevance feedback: the articles that best fit the query show what else their story is told with."""

import itertools
from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

import numpy as np

from indexer.languages import Language
from indexer.periods import Period, is_year
from indexer.query.tree import And, Clock, Dated, Or, Phrase, Query
from indexer.stores.protocol import Store
from summarizer.arrays import Array, best_first, unit_vectors
from summarizer.encoder import Encoder
from summarizer.story.profile import Profile, Term, length_factor
from tasks.search.ranking import rarity
from tasks.search.stories.heads import Heads
from tasks.search.stories.question import Question
from tasks.search.stories.shelf import Shelf

_PROBED, _FIRST_CANDIDATES = 150, 400
_SEEDS = 8  # Those below count less and less.
_FEWEST_SEEDS, _HELD = 3, 0.7
_SHARPNESS, _WORST_FIT = 17, 0.25
_REREAD, _REREAD_TOKENS, _REREAD_WEIGHT = 40, 36, 1.0
_COUNTED_STEMS, _KEYWORDS = 300, 120
_YEAR_RARITY = 3.5
_FRAMING, _STRIFE = 0.5, 0.2  # What is left of the weight of a word such as "saga", and of "war" beside two names.
_NAME_SHARE, _ONE_NAME = 0.6, 1.3


class Seeds(NamedTuple):
    """The first candidates, and how well each `fit`s the query. `held` is articles by terms.

    Once they are reread, `likeness` is the cosine of the query's meaning with that of the best few.
    """

    heads: Heads
    terms: list[Term]
    held: Array
    fit: Array
    likeness: float = 0.0

    @property
    def weights(self) -> Array:
        """They add up to 1. In a small archive, even the second best may be about something else.

        Where a few have every term, the rest are not made up from those that have only some, which may be namesakes.
        """
        is_whole = self.held.min(axis=1) >= _HELD
        rivals = self.fit[is_whole] if is_whole.sum() >= _FEWEST_SEEDS else self.fit
        least = max(np.sort(rivals)[-_SEEDS:][0], np.sort(self.fit)[-_SEEDS:][0], self.fit.max() - _WORST_FIT)
        weights = np.exp(_SHARPNESS * np.minimum(0, self.fit - least))
        return weights / weights.sum()


def find_seeds(question: Question, within: Query, shelf: Shelf, encoder: Encoder | None) -> Seeds | None:
    """None where no article has a word of the question."""
    stem = shelf.language.stem
    of_stems = shelf.frequencies(list(map(stem, question.words)), shelf.language)
    frequencies = {word: of_stems[stem(word)] for word in question.words}
    shares = _shares(question.words, frequencies, shelf.store)
    rarities = _rarities(question, shares, frequencies, shelf.size(shelf.language))
    if not (probed := shelf.best(shelf.by_stem(rarities), within, _PROBED)):
        return None
    probe = Heads(probed, encoder)
    terms = _terms(question, rarities, shares, probe, shelf.language)
    weights = stem_weights(terms, probe)
    found = shelf.best(weights, within, _FIRST_CANDIDATES)
    if years := [Period.of(year) for year in question.years]:
        in_years = Or(tuple(Dated(Clock.PUBLISHED, year.first, year.last) for year in years))
        found += shelf.best(weights, And((within, in_years)), _FIRST_CANDIDATES // 2)
    heads = Heads(list({indexed.article.id: indexed for indexed in found}.values()), encoder)
    held = heads.terms_held(terms)
    return Seeds(heads, terms, held, _fit(heads, terms, held))


def reread(seeds: Seeds, question: Question) -> Seeds:
    """Where no articles have all of the query's words, the model tells which of them say the same in others."""
    if not (encoder := seeds.heads.encoder):
        return seeds
    rows = best_first(seeds.fit)[:_REREAD]
    texts = [" ".join(map(seeds.heads.bags.as_written, question.words)), *(seeds.heads.bags.texts[row] for row in rows)]
    asked, *heads = encoder.sentence_vectors(texts, _REREAD_TOKENS, "cpu")
    cosines = np.array(heads) @ asked
    gains = np.full(len(seeds.fit), np.median(cosines))
    gains[rows] = cosines
    return seeds._replace(fit=seeds.fit + _REREAD_WEIGHT * gains, likeness=float(np.sort(cosines)[-3:].mean()))


def stem_weights(terms: list[Term], heads: Heads) -> dict[str, float]:
    """The terms' stems, and those of the words that stand for them."""
    weights, stems = {term.stem: term.weight for term in terms}, list(heads.bags.vocabulary)
    for term in terms:
        likeness = heads.likeness(term.word, term.is_name)
        for column in np.flatnonzero(likeness > 0.75).tolist():
            weights.setdefault(stems[column], term.weight * likeness[column])
    return weights


def words_sought(seeds: Seeds) -> list[str]:
    """A word for each of `stem_weights`."""
    bags = seeds.heads.bags
    own = {stem: term.word for term in seeds.terms for stem in (*bags.stems_of(term.word), term.stem)}
    stems = stem_weights(seeds.terms, seeds.heads)
    return list(dict.fromkeys(own.get(stem) or bags.spellings[bags.vocabulary[stem]] for stem in stems))


def learn_profile(seeds: Seeds, shelf: Shelf, dropped: Set[str]) -> Profile:
    heads, weights = seeds.heads, seeds.weights
    length = max(1.0, float(weights @ heads.bags.length))
    scores = _keywords(heads, weights, shelf, dropped)
    columns = [heads.bags.vocabulary[stem] for stem in scores]
    uses = (weights * length_factor(heads.bags.length, length)) @ heads.bags.presence[:, columns]
    parts = uses * np.array(list(scores.values()))
    usual, is_name = max(parts.sum(), 1e-9), heads.capitals[columns] > _NAME_SHARE
    keywords = [
        Term(heads.bags.spellings[column], stem, score / usual, bool(named))
        for (stem, score), column, named in zip(scores.items(), columns, is_name, strict=True)
    ]
    # What the seeds share with the other candidates, which have the query's words too, tells little.
    direction = unit_vectors(weights @ heads.meanings - 0.9 * heads.meanings.mean(axis=0)).astype(np.float32)
    name_share = max(0.01, parts @ is_name / usual)
    return Profile(seeds.terms, weights @ seeds.held, keywords, direction, length, name_share, shelf.language)


def _shares(words: Sequence[str], frequencies: Mapping[str, int], store: Store) -> dict[str, float]:
    """Neighbours that mostly stand together, as in "Hong Kong", share one word's weight."""
    sharers = dict.fromkeys(words, 1.0)
    for pair in itertools.pairwise(words):
        together = store.count(And(tuple(Phrase((word,)) for word in pair)))
        for word in pair:
            sharers[word] += min(1, together / max(1, frequencies[word]))
    return {word: 1 / count for word, count in sharers.items()}


def _rarities(
    question: Question, shares: Mapping[str, float], frequencies: Mapping[str, int], articles: int
) -> dict[str, float]:
    """In an archive on one subject, "downfall" is rarer than the subject's name, but must not outweigh it."""
    rarities = {
        word: _YEAR_RARITY if is_year(word) else share * rarity(frequencies[word], articles)
        for word, share in shares.items()
    }
    most = max((value for word, value in rarities.items() if not question.is_framing(word)), default=np.inf)
    return {
        word: min(_FRAMING * value, most) if question.is_framing(word) else value for word, value in rarities.items()
    }


def _terms(
    question: Question, rarities: Mapping[str, float], shares: Mapping[str, float], probe: Heads, language: Language
) -> list[Term]:
    """A query has no capitals to go by, so the articles say which of its words are names. Those count more."""
    terms = []
    for word, weight in rarities.items():
        column = probe.bags.vocabulary.get(stem := language.stem(word))
        share = 0.5 if column is None else float(probe.capitals[column])
        terms.append(Term(word, stem, weight * (2 + share**2), share > _NAME_SHARE, question.is_framing(word)))
    if sum(shares[term.word] for term in terms if term.is_name) > _ONE_NAME:
        # Reports of a war name its sides. It is comment that says "war".
        terms = [t._replace(weight=t.weight * _STRIFE) if question.is_strife(t.word) else t for t in terms]
    total = sum(term.weight for term in terms)
    return [term._replace(weight=term.weight / total) for term in terms]


def _fit(heads: Heads, terms: list[Term], held: Array) -> Array:
    weights, lengths = np.array([term.weight for term in terms]), heads.bags.length
    fit = held @ weights + 0.1 * np.log(length_factor(lengths, max(1, lengths.mean())))
    if heads.encoder:
        asked = heads.encoder.words([heads.bags.as_written(term.word) for term in terms])
        fit += 0.3 * heads.meanings @ unit_vectors(weights @ asked.vectors)
    return fit


def _keywords(heads: Heads, weights: Array, shelf: Shelf, dropped: Set[str]) -> dict[str, float]:
    """The stems that the seeds use far more than the archive does. One seed's word alone counts for nothing."""
    shares = heads.bags.presence.T @ weights - min(0.5, weights @ weights)
    stems, columns = list(heads.bags.vocabulary), best_first(shares)[:_COUNTED_STEMS]
    columns, scores = columns[shares[columns] > 1e-4], dict[str, float]()
    for language in dict.fromkeys(heads.bags.stem_languages[columns]):
        common = {stems[column]: shares[column] for column in columns[heads.bags.stem_languages[columns] == language]}
        articles, kept = shelf.size(language), common.keys() - map(language.stem, dropped)
        scores |= {
            root: float(np.sqrt(common[root]) * np.log1p(common[root] * articles / max(1, frequency)))
            for root, frequency in shelf.frequencies(kept, language).items()
        }
    return dict(sorted(scores.items(), key=lambda item: (-round(item[1], 5), item[0]))[:_KEYWORDS])
