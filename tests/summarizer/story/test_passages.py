import numpy as np

from indexer.languages import DEFAULT
from summarizer.encoder import load_encoder
from summarizer.encoder.files import MINILM
from summarizer.evidence.bags import Bags
from summarizer.story.passages import Passages

TEXTS = ["A ferry sinks.", "", "The boat capsized in a storm.", "Tariffs on steel rise.", "Of the.", "A ferry sinks."]


def test_cosines_are_the_same_a_block_at_a_time(monkeypatch):
    monkeypatch.setattr("summarizer.story.passages._BLOCK", 4)
    passages = Passages(Bags(TEXTS, [DEFAULT] * len(TEXTS)), load_encoder(MINILM))
    cosines = passages.cosines(passages.meanings[0])
    np.testing.assert_allclose(cosines, passages.meanings @ passages.meanings[0], atol=1e-6)
    np.testing.assert_allclose(cosines[[0, 1, 4, 5]], [1, 0, 0, 1], atol=1e-6)
    assert cosines[2] > cosines[3]
