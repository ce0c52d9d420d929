import itertools

from hypothesis import given, settings
from hypothesis import strategies as st

from indexer.records import NameMention, Span
from indexer.run_ons import LONGEST_SENTENCE, with_run_ons_cut

stretches = st.tuples(st.sampled_from(["word ", "clause, ", "line\n", "東", " ", "Ada King "]), st.integers(1, 600))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(stretches, max_size=6))
def test_pieces_are_short_lose_no_word_and_split_no_name(parts):
    text = "It " + "".join(part * times for part, times in parts) + "ends"
    names = [NameMention(at, at + 8, "Ada King") for at in range(len(text)) if text.startswith("Ada King", at)]
    pieces = with_run_ons_cut(text, (Span(0, len(text)),), names)
    texts = [text[start:end] for start, end in pieces]
    assert all(0 < len(piece) <= LONGEST_SENTENCE and piece == piece.strip() for piece in texts)
    assert "".join("".join(texts).split()) == "".join(text.split())
    assert sum(piece.count("Ada King") for piece in texts) == len(names)
    assert all(before.end <= after.start for before, after in itertools.pairwise(pieces))
    assert with_run_ons_cut(text, pieces, names) == pieces


def test_a_line_break_is_a_better_place_than_a_space():
    text = "word " * 100 + "last\n" + "word " * 150 + "end"
    assert with_run_ons_cut(text, (Span(0, len(text)),)) == ((0, 504), (505, len(text)))
