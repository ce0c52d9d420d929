"""`--sort relevance`, against BM25 as the textbook has it."""

import math
import random

import pytest

from tasks.search import ranking
from tests import newsroom

WORDS = ["oil", "oil", "spill", "port", "porter", "gull", "net", "fog", "dock", "reef"]  # Each is its own stem.


def made_up():
    chance = random.Random(0)
    for number in range(60):
        title, text = (" ".join(chance.choices(WORDS, k=chance.randint(1, most))) for most in (3, 25))
        yield {"id": str(number), "title": title, "text": text, "published": f"{1950 + number}-01-01"}


ARTICLES = list(made_up())


@pytest.fixture(scope="module")
def harbour(tmp_path_factory):
    folder = tmp_path_factory.mktemp("harbour")
    with newsroom.fill(folder / "archive", folder, ARTICLES) as filled:
        yield filled


def frequency(term, article):
    """A use in the title counts twice."""
    sought = term.removeprefix("title:").rstrip("*").split()

    def uses(field):
        words = article[field].split()
        runs = (" ".join(words[start : start + len(sought)]) for start in range(len(words)))
        return sum(run.startswith(term[:-1]) if term.endswith("*") else run.split() == sought for run in runs)

    return 2 * uses("title") + (0 if term.startswith("title:") else uses("text"))


def bm25(terms, article, k1=1.2, b=0.75):
    lengths = {other["id"]: len(f"{other['title']} {other['text']}".split()) for other in ARTICLES}
    relative_length = lengths[article["id"]] * len(lengths) / sum(lengths.values())
    score = 0
    for term in terms:
        holders, count = sum(frequency(term, other) > 0 for other in ARTICLES), frequency(term, article)
        idf = math.log(1 + (len(ARTICLES) - holders + 0.5) / (holders + 0.5))
        score += idf * count * (k1 + 1) / (count + k1 * (1 - b + b * relative_length))
    return score


def ranked(archive, query, limit=None, offset=0):
    return [hit.article_id for hit in archive.search(query, sort="relevance", limit=limit, offset=offset).hits]


@pytest.mark.parametrize(
    ("query", "terms"),
    [
        ("gull", ["gull"]),
        ("oil reef", ["oil", "reef"]),
        ("fog OR net", ["fog", "net"]),
        ('"oil spill" OR dock', ["oil spill", "dock"]),
        ("por*", ["por*"]),
        ('"oil por*"', ["oil por*"]),
        ("title:oil gull", ["title:oil", "gull"]),
        ("oil -reef published:1960..", ["oil"]),
    ],
)
def test_the_exact_matches_come_in_order_of_bm25(harbour, query, terms):
    found = ranked(harbour, query)
    assert sorted(found) == sorted(hit.article_id for hit in harbour.search(query, limit=None).hits)
    scores = [bm25(terms, ARTICLES[int(article_id)]) for article_id in found]
    assert len(set(scores)) > 5
    assert scores == pytest.approx(sorted(scores, reverse=True), abs=1e-5)


@pytest.mark.parametrize("most_scored", [10_000, 12])
@pytest.mark.parametrize("query", ["oil", "por*"])
def test_pages_join_up_even_past_the_matches_that_are_scored(harbour, monkeypatch, query, most_scored):
    monkeypatch.setattr(ranking, "_MOST_SCORED", most_scored)
    paged = [article_id for offset in range(0, len(ARTICLES), 7) for article_id in ranked(harbour, query, 7, offset)]
    assert paged == ranked(harbour, query)
    assert len(set(paged)) == harbour.search(query).total


def test_a_filter_alone_has_nothing_to_score_and_gives_the_newest_first(harbour):
    assert ranked(harbour, "published:1950..1952") == ["2", "1", "0"]
