import random

import numpy as np
import pytest

from indexer.languages import DEFAULT
from indexer.periods import Period
from summarizer.comparison.labels import label_of
from summarizer.comparison.pipeline import prepare
from summarizer.comparison.sides import Pair
from summarizer.comparison.significance import leanings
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


def test_a_theme_has_a_label_that_its_examples_hold_a_p_value_and_all_its_articles(towns):
    layers, terms = prepare(towns)
    theme = find_themes(layers, terms).distinctive[0][0]
    first = theme.label.lower().split(" and ")[0]
    assert first in theme.words
    assert [first in quote.text for quote in theme.examples] == [True, True]
    assert theme.p_value == 0.001
    assert {quote.article_id for quote in theme.examples} < set(theme.article_ids) <= set(layers[0].article_ids)


def test_a_label_is_a_noun_phrase_and_no_part_of_a_name_is_said_twice():
    sentences = [
        "Critics attacked the border wall and its funding.",
        "Senators attacked plans for a border wall, and cut the funding.",
        "They attacked the border wall again.",
    ]
    assert (
        label_of(sentences, {"attack": 3, "border": 2, "wall": 2, "fund": 1}, DEFAULT).text == "Border wall and funding"
    )
    named = ["Voters met Ann Lee.", "Then Ann Lee left.", "So Lee won.", "And Lee spoke."]
    assert label_of(named, {"lee": 2, "ann": 1}, DEFAULT).text == "Ann Lee"


def test_a_few_articles_give_tentative_themes_only_if_the_sides_are_known_to_differ(corpus, histories):
    pair = Pair((corpus("a", *histories(["sea", "schools"], 3)), corpus("b", *histories(["mines", "schools"], 3))))
    assert find_themes(*prepare(pair)).distinctive == [[], []]
    found = find_themes(*prepare(pair), are_known_to_differ=True).distinctive
    assert [themes[0].is_tentative for themes in found] == [True, True]


def test_an_article_on_both_sides_is_compared_with_itself():
    """Articles differ far more from each other than their two parts do."""
    usual = np.arange(0, 48, 4)[:, None]
    counts, lengths, ids = [usual + 2, usual], [np.full(12, 50)] * 2, list("abcdefghijkl")
    assert leanings(counts, lengths, [ids, ids]).p_values[0] < 0.01
    assert leanings(counts, lengths, [ids, [name.upper() for name in ids]]).p_values[0] > 0.5
