import numpy as np

from summarizer.events.skeletons import LENGTH, NAME, NUMBER, PADDING, QUERY_NAME, WORD, skeletons


def test_names_and_numbers_are_blanks(reports_of, items_of):
    reports = reports_of("Ilya Brenko")
    # Opposition leader Ilya Brenko dies in the Korsk penal colony in Tarnovia, aged 47.
    expected = [WORD, WORD, QUERY_NAME, WORD, WORD, WORD, NAME, WORD, WORD, WORD, NAME, WORD, NUMBER]
    kinds = skeletons(reports).kinds[items_of(reports).index("death")]
    assert kinds.tolist() == expected + [PADDING] * (LENGTH - len(expected))


def test_no_name_reaches_the_vectors(reports_of):
    reports = reports_of("Ilya Brenko")
    words, kinds, vectors = skeletons(reports)
    assert (vectors[words].any(axis=2) == (kinds == WORD)).all()

    def is_among_them(word):
        return np.isclose(vectors @ reports.corpus.encoder.words([word]).vectors[0], 1).any()

    assert all(map(is_among_them, ["funeral", "prison"]))
    assert not any(map(is_among_them, ["ilya", "brenko", "velgrad", "tarnovia", "korsk", "47"]))


def test_without_the_model_only_the_kinds_are_left(reports_of, no_model):
    words, kinds, vectors = skeletons(reports_of("Ilya Brenko"))
    assert not vectors[words].any()
    assert {WORD, NAME, QUERY_NAME, NUMBER} <= set(kinds.flat)
