import numpy as np
import pytest

from summarizer.events.labels import tellings
from tasks.training.topics import read_reference

SINKING = "A ferry sinks in a storm, killing 84."


@pytest.mark.parametrize(
    ("entries", "told"),
    [
        ([("2019-06-20", ["The ferry's captain is arrested for manslaughter."])], [["captain"]]),
        ([("2019-09-12", ["The wreck of the ferry is raised."])], [["wreck"]]),
        ([("2019-06", ["The ferry's captain is arrested for manslaughter."])], [["captain"]]),
        (
            [("2019-06-03", [SINKING]), ("2019-09-11", ["The wreck is raised."])],
            [["sinking", "sinking again"], ["wreck"]],
        ),
        ([("2019-06-12", [SINKING])], []),
        ([("2019-06-03", ["A pianist wins a prize."])], []),
        ([("2019-06-03", [])], []),
        ([("2019-06-03", ["?"])], []),
    ],
    ids=["reworded", "a day off", "a month", "two reports", "another week", "another event", "no lines", "no words"],
)
def test_an_entry_is_told_by_the_reports_near_its_date_that_say_the_same(reports_of, items_of, entries, told):
    reports = reports_of("Maribel ferry")
    items = np.array(items_of(reports))
    assert [items[row].tolist() for row in tellings(reports, read_reference(entries))] == told
