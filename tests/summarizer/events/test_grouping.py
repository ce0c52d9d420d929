import numpy as np

from summarizer.events.grouping import EVENT_DAYS, group


def leaders(scores, days, is_alike=True):
    return group(np.array(scores), np.array(days), np.broadcast_to(is_alike, (len(days), len(days)))).tolist()


def test_like_reports_of_a_few_days_follow_their_best():
    assert leaders([1, 3, 2, 0], [0, 1, 1 + EVENT_DAYS, 2 + EVENT_DAYS]) == [1, 1, 1, 3]


def test_unlike_reports_of_one_day_are_events_of_their_own():
    assert leaders([1, 3, 2], [0, 0, 0], False) == [0, 1, 2]


def test_no_chain_of_reports_makes_one_long_event():
    assert leaders([4, 3, 2, 1], EVENT_DAYS * np.arange(4)) == [0, 0, 2, 2]


def test_a_report_between_two_events_joins_the_better():
    assert leaders([2, 1, 3], EVENT_DAYS * np.arange(3)) == [0, 2, 2]


def test_a_report_that_is_like_most_of_an_event_joins_it_though_unlike_its_leader():
    is_alike = np.array([[1, 1, 1, 0, 0], [1, 1, 1, 1, 1], [1, 1, 1, 1, 0], [0, 1, 1, 1, 0], [0, 1, 0, 0, 1]], bool)
    assert leaders([5, 4, 3, 2, 1], [0] * 5, is_alike) == [0, 0, 0, 0, 4]
