import random

import pytest

from indexer.periods import Period
from summarizer.comparison.pipeline import prepare
from summarizer.comparison.sides import Pair
from summarizer.comparison.themes import find_themes, quartiles


def test_each_side_gets_its_own_subject_and_the_common_one_is_shared(towns, subject_words):
    themes = find_themes(*prepare(towns))
    for found, subject in zip([*themes.distinctive, themes.shared], ("sea", "mines", "schools"), strict=True):
        assert found
        assert all(theme.words and set(theme.words) <= subject_words[subject] for theme in found)
    sea = themes.distinctive[0][0]
    assert sea.shares[0] > sea.shares[1] == 0
    assert "1500" <= sea.start <= sea.date <= sea.end < "1900"
    assert [quote.article_id.split("-")[0] for quote in sea.examples] == ["ports", "ports"]
    assert [quote.article_id.split("-")[0] for quote in themes.shared[0].examples] == ["ports", "pits"]


def test_shuffled_halves_of_one_collection_get_no_distinctive_theme(corpus, histories, subject_words):
    # Every town dwells on subjects of its own, which makes chance differences between the halves large.
    rng = random.Random(0)
    texts = [text for seed in range(24) for text in histories(rng.sample(sorted(subject_words), 2), 1, seed=seed)]
    for _ in range(8):
        rng.shuffle(texts)
        themes = find_themes(*prepare(Pair((corpus("a", *texts[::2]), corpus("b", *texts[1::2])))))
        assert themes.distinctive == [[], []]
        assert themes.shared


def test_one_long_document_does_not_make_a_theme(corpus, histories):
    usual = histories(["schools", "churches"], 20)
    pair = Pair((corpus("a", *usual[:10], *histories(["plagues"], 1, length=150)), corpus("b", *usual[10:])))
    assert find_themes(*prepare(pair)).distinctive[0] == []


@pytest.mark.parametrize(
    ("dates", "expected"),
    [
        ("2010-04-01 2010-04-10 2010-04-20 2010-04-30", "2010-04-10 2010-04-20 2010-04-30"),
        ("2010-01-01 2010-04-10 2010 2011-04-30", "2010-04 2010 2011-04"),
        ("-0500 -0043-03-15 11XX 1900-05", "-0043 11XX 1900"),
    ],
)
def test_a_typical_period_is_no_finer_than_its_spread_or_its_dates(dates, expected):
    assert [period.iso for period in quartiles([Period.parse(date) for date in dates.split()])] == expected.split()
