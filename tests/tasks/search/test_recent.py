import pytest

from tasks.search.recent import Recent


def test_the_answer_that_was_used_longest_ago_goes_first():
    recent, worked = Recent(2), []
    for key in "abacab":
        assert recent.get(key, lambda key=key: worked.append(key) or key.upper()) == key.upper()
    assert worked == list("abcb")


def test_work_that_failed_is_done_again():
    recent = Recent(2)
    with pytest.raises(ZeroDivisionError):
        recent.get("key", lambda: 1 / 0)
    assert recent.get("key", lambda: "answer") == "answer"
