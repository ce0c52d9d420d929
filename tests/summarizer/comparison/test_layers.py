import numpy as np

from summarizer.comparison.pipeline import prepare
from summarizer.comparison.sides import Pair
from summarizer.corpus import Focus


def test_what_gives_a_side_away_is_masked(corpus):
    history = {"title": "Lisbon", "text": "In May 1755, an earthquake shook Lisbon and its churches and a church."}
    report = {"title": "Rivers rise", "text": "Floods and evacuations followed the rivers.", "published": "2010"}
    focus = Focus(phrases=(("flood",),), prefixes=("evac",))
    layers, terms = prepare(Pair((corpus("a", history), corpus("flood evac*", report, focus=focus))))
    assert sorted(term.word for term in terms) == ["churches", "earthquake", "followed", "rivers", "shook"]
    for layer in layers:
        np.testing.assert_allclose(np.linalg.norm(layer.vectors.toarray(), axis=1), 1, rtol=1e-6)
