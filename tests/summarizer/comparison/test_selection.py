import pytest

from summarizer.comparison.flaws import flaws
from summarizer.comparison.pipeline import summarize
from summarizer.comparison.sides import Pair, sentences_of


def quotes(side):
    return [quote for entry in side.entries for quote in entry.sentences]


def test_entries_are_distinctive_and_spread_over_time_and_documents(corpus, histories, subject_words):
    common = histories(["schools"], 8)
    ports, pits = histories(["sea", "churches"]) + common, histories(["mines", "plagues"]) + common
    for side in summarize(Pair((corpus("ports", *ports), corpus("pits", *pits))), 4).sides:
        assert not any(subject_words["schools"] & set(quote.text.split()) for quote in quotes(side))
        assert len({quote.article_id for quote in quotes(side)}) == 4
        assert int(side.entries[0].date) < 1650 < 1750 < int(side.entries[-1].date)


def test_a_near_repeat_gives_way_to_anything_else(corpus):
    ports = corpus(
        "ports",
        "In 1700, the harbour filled with ships and sailors from the herring fleet.",
        "In 1750, the harbour filled again with ships and sailors from the herring fleet.",
        "In 1800, the harbour filled once more with ships and sailors from the herring fleet.",
        "In 1850, a lighthouse was put up on the rocks outside the town.",
    )
    side = summarize(Pair((ports, corpus("pits", "In 1800, the miners sank a shaft to the coal seam."))), 2).sides[0]
    assert sorted("lighthouse" in quote.text for quote in quotes(side)) == [False, True]


def test_a_reprint_is_not_quoted_again(corpus):
    text = "The harbour has filled with ships and sailors from the herring fleet."
    ports = corpus("ports", {"text": text, "published": "2010-05-01"}, {"text": text, "published": "2010-05-02"})
    side = summarize(Pair((ports, corpus("pits", "In 1800, the miners sank a shaft to the coal seam."))), 2).sides[0]
    assert [entry.date for entry in side.entries] == ["2010-05-01"]


def test_a_sentence_with_a_borrowed_date_is_not_used_to_fill_up(corpus):
    ports = corpus("ports", "In 1700, the harbour filled with ships. The sailors of the herring fleet built the docks.")
    comparison = summarize(Pair((ports, corpus("pits", "In 1800, the miners sank a shaft to the coal seam."))), 2)
    assert [quote.date_phrase for quote in quotes(comparison.sides[0])] == ["1700"]
    assert "Only 1 of the 2 sentences asked for could be quoted for ports." in comparison.notes


@pytest.mark.parametrize(
    ("text", "is_fit"),
    [
        ("In 1824, the composer gave a last concert in the capital.", True),
        ("In 1824, it burned.", False),
        (f"In 1824, the composer gave a {'very ' * 40}long concert.", False),
        ("However, the composer gave a last concert in 1824.", False),
        ("On May 7, 1824, he gave a last concert in the capital.", False),
        ("The battle took place in 1824 on the road to the capital.", False),
        ("2013 SEASON The Saints finished their 2013 preseason with three wins.", False),
        ("In 1824, the hall opened. In March, the composer gave a last concert in the capital.", False),
    ],
)
def test_what_is_fit_to_quote(corpus, text, is_fit):
    side = corpus("a", f"The town lies on a river.\n\n{text}")
    last = max(sentences_of(Pair((side, side)), 0), key=lambda sentence: sentence.row)
    assert (flaws(last) == 0) == is_fit
