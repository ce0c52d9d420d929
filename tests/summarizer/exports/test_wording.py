import pytest

from summarizer.exports import readable


@pytest.mark.parametrize(
    ("tokenised", "mended"),
    [
        ("`` We do n't know , '' BP 's chief said .", "“We don't know,” BP's chief said."),
        ("It cost $ 20 billion -LRB- 5 % -RRB- .", "It cost $20 billion (5%)."),
        ("A .22 rifle and the '60s .", "A .22 rifle and the '60s."),
    ],
)
def test_a_tokenisers_marks_are_undone(tokenised, mended):
    assert readable(tokenised) == mended


@pytest.mark.parametrize("text", ["Il a dit : non !", "He paused . . . and left.", "She said ''no'' ( twice )."])
def test_other_text_keeps_its_spacing(text):
    assert readable(text) == text
