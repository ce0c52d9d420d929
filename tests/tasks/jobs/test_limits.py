import pytest

from indexer.errors import InputError
from tasks.jobs import Limits


def test_limits_come_from_the_environment(monkeypatch):
    monkeypatch.setenv("TIMELOOM_TIME_LIMIT", "60")
    monkeypatch.setenv("TIMELOOM_LEASE", "")
    assert Limits.from_environment() == Limits(summary_seconds=60)


@pytest.mark.parametrize("text", ["0", "-5", "1.5", "soon", "9" * 400])
def test_a_bad_limit_is_named(monkeypatch, text):
    monkeypatch.setenv("TIMELOOM_MOST_QUEUED", text)
    with pytest.raises(InputError, match="TIMELOOM_MOST_QUEUED must be a whole number"):
        Limits.from_environment()
