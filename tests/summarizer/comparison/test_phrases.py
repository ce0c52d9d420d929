import random
from collections import Counter

import numpy as np
import pytest
from scipy import stats

from indexer.languages import DEFAULT
from summarizer.comparison.phrases.candidates import candidates
from summarizer.comparison.phrases.ngrams import Tokens
from summarizer.comparison.phrases.spelling import singular_first, spellings
from summarizer.comparison.phrases.statistics import log_corrections, log_p_values, ratio_of_shares
from summarizer.comparison.sides import Pair


def test_the_p_values_are_fishers_and_the_corrections_benjamini_and_hochbergs():
    rng, sizes = np.random.default_rng(0), (40, 25)
    first, second = (rng.integers(size + 1, size=60) for size in sizes)
    tails = [
        min(stats.fisher_exact([[a, sizes[0] - a], [b, sizes[1] - b]], side).pvalue for side in ("less", "greater"))
        for a, b in zip(first, second, strict=True)
    ]
    log_p = log_p_values(first, second, sizes)
    np.testing.assert_allclose(np.exp(log_p), np.minimum(1, 2 * np.array(tails)))
    np.testing.assert_allclose(np.exp(log_p + log_corrections(log_p)), stats.false_discovery_control(np.exp(log_p)))


def test_the_ratio_and_its_interval():
    expected = stats.contingency.relative_risk(106, 253, 49, 255)
    ratio, interval = ratio_of_shares([106, 49], [253, 255])
    assert [ratio, *interval] == pytest.approx([expected.relative_risk, *expected.confidence_interval()], abs=0.005)
    assert ratio_of_shares([10, 0], [20, 20])[0] == 21


def test_every_frequent_run_is_counted_once_an_article(towns):
    tokens, expected = Tokens(towns), [Counter(), Counter()]
    for side, sentences in zip(expected, towns.sentences, strict=True):
        runs = {
            (article, tuple(stems[start : start + length]))
            for article, stems in zip(sentences.article, map(sentences.language.stems, sentences.texts), strict=True)
            for length in range(1, 5)
            for start in range(len(stems) - length + 1)
            if towns.can_bound_phrase(stems[start]) and towns.can_bound_phrase(stems[start + length - 1])
        }
        side.update(run for _, run in runs)
    found = {
        tuple(tokens.vocabulary[stem] for stem in stems): articles.tolist()
        for ngrams in tokens.ngrams(3)
        for stems, articles in zip(ngrams.stems, ngrams.articles, strict=True)
    }
    frequent = (run for run, count in (expected[0] + expected[1]).items() if count >= 3)
    assert found == {run: [side[run] for side in expected] for run in frequent}
    assert max(map(len, found)) == 4


def test_longer_articles_alone_give_no_phrase(corpus, histories, subject_words):
    long, short = (histories(sorted(subject_words), 40, length) for length in (40, 3))
    assert candidates(Tokens(Pair((corpus("long", *long), corpus("short", *short))))) == [[], []]


def test_copies_give_no_phrase(corpus, histories):
    usual = histories(["schools", "churches"], 40, 4)
    random.Random(0).shuffle(usual)
    copied, own = histories(["sea"], 1, 4) * 20, histories(["sea"], 20, 8)
    found = [
        candidates(Tokens(Pair((corpus("a", *usual[:20], *more), corpus("b", *usual[20:]))))) for more in (copied, own)
    ]
    assert [bool(sides[0]) for sides in found] == [False, True]


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (["No sea walls stand.", "Sea walls fell.", "A sea-wall rose.", "The sea wall fell."], "sea wall"),
        (["The Sea Wall Act passed.", "Sea Wall repairs began."], "Sea Wall"),
        (["By the sea, walls fell.", "At sea: walls rose.", "The sea wall fell."], None),
        (["Ann Lee, of Sea Wall., said so."], None),
    ],
)
def test_a_phrase_is_spelled_as_its_articles_write_it(texts, expected):
    forms = spellings(["sea", "wall"], texts, DEFAULT)
    assert (singular_first(forms)[0] if forms else None) == expected


def test_a_teaser_that_is_run_into_sentences_is_a_formula(corpus):
    teased = [f"The {who} spoke Senate backs new rules on salt MORE today." for who in ("mayor", "judge", "clerk")]
    told = ["Cooks like salt in soup.", "The salt was wet.", "No salt came by road."]
    tokens = Tokens(Pair((corpus("a", *teased), corpus("b", *told))))
    salt = [tokens.vocabulary.index("salt")]
    assert [tokens.is_formula(tokens.places_of(salt, side), 1) for side in (0, 1)] == [True, False]
