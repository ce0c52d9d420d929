"""Each expected figure is worked out from the measure's definition."""

from datetime import date

import pytest

from benchmarks.timeline_scores import score, score_folder

REFERENCE = {date(2010, 8, 5): ["The mine collapses."], date(2010, 10, 13): ["Rescuers lift 33 miners."]}


def test_stop_words_case_and_endings_do_not_count():
    predicted = {date(2010, 8, 5): ["A MINE has collapsed"], date(2010, 10, 13): ["A rescuer lifted the 33 miners!"]}
    assert score([(predicted, REFERENCE)]) == {"AR1": 1, "AR2": 1, "DateF1": 1}


def test_an_entry_that_is_a_day_late_earns_half():
    predicted = {date(2010, 8, 6): ["The mine collapses."], date(2010, 10, 13): ["Rescuers lift 33 miners."]}
    assert score([(predicted, REFERENCE)]) == {"AR1": round(5 / 6, 4), "AR2": 3.5 / 4, "DateF1": 0.5}


def test_precision_and_recall_are_averaged_before_their_f1():
    short = {date(2010, 8, 5): ["The mine collapses."]}
    assert score([(short, REFERENCE), (REFERENCE, short)])["DateF1"] == 0.75


def test_an_empty_timeline_counts_as_zero(tmp_path):
    line = '[["2010-08-05T00:00:00", ["The mine collapses."]]]\n'
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "timelines.jsonl").write_text(line * 2)
    (tmp_path / "mine.jsonl").write_text(line + "[]\n")
    assert score_folder(tmp_path, tmp_path) == {"AR1": 0.5, "AR2": 0.5, "DateF1": 0.5}

    (tmp_path / "mine.jsonl").write_text(line)
    with pytest.raises(ValueError, match=r"mine\.jsonl has 1 timelines, but .* has 2"):
        score_folder(tmp_path, tmp_path)
