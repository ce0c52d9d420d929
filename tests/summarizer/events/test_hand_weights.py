import datetime
import itertools

import numpy as np
import pytest

from summarizer.events.costs import reading_costs
from summarizer.events.emphasis import emphasis
from summarizer.events.facts import Facts
from summarizer.events.scope import scope_costs

COUNTRIES = """
Albania Algeria Angola Argentina Armenia Australia Austria Belgium Bolivia Brazil Bulgaria Cambodia Canada Chile China
Colombia Croatia Cuba Denmark Ecuador Egypt Estonia Ethiopia Finland France Germany Ghana Greece Hungary Iceland India
Indonesia Iran Iraq Ireland Italy Japan Kenya Latvia Mexico Morocco Nepal Nigeria Norway Peru Poland Spain Sweden
"""


@pytest.fixture
def by_item(items_of):
    return lambda reports, values: dict(zip(items_of(reports), values.tolist(), strict=True))


def outbreak(places, days_apart=1):
    start = datetime.date(2020, 2, 1)
    items = {
        f"tally {n}": (
            str(start + datetime.timedelta(days_apart * (n // 4))),
            f"Doctors in {place} report {n + 2} new cases of marsh fever.",
        )
        for n, place in zip(range(1000), itertools.cycle(places))
    }
    return items | {
        "world": ("2020-03-11", "The World Health Council declares marsh fever a global emergency."),
        "local": ("2020-03-12", "The president of Peru declares an emergency over marsh fever."),
    }


@pytest.mark.parametrize(
    ("places", "days_apart", "is_worldwide"),
    [(COUNTRIES.split(), 1, True), (["Peru", "Chile"], 1, False), (COUNTRIES.split(), 10, False)],
    ids=["everywhere at once", "in one region", "everywhere over years"],
)
def test_local_news_counts_less_only_in_a_worldwide_story(reports_with, by_item, places, days_apart, is_worldwide):
    reports = reports_with("marsh fever", outbreak(places, days_apart))
    costs = by_item(reports, scope_costs(reports, Facts.of(reports)))
    assert costs["world"] == 0
    assert (costs["local"] > 0) == is_worldwide


def test_a_report_from_years_before_the_story_counts_less(reports_with, by_item):
    earlier = ("2011-05-02", "Police arrest Dag Holmvik, the captain of a ferry that sinks off Oskarn in a storm.")
    reports = reports_with("Maribel ferry Oskarn", {"earlier": earlier})
    costs = by_item(reports, scope_costs(reports, Facts.of(reports)))
    assert costs["earlier"] > 1
    assert costs["sinking"] == costs["wreck"] == 0


def test_news_of_one_side_counts_less_in_a_lull_of_the_conflict(reports_with, by_item):
    days = [f"{year}-{month:02}-{day:02}" for year in (2014, 2022) for month in (3, 4) for day in range(1, 29)]
    items = {day: (day, f"Troops of Tarnovia shell {n + 2} border posts of Quillon.") for n, day in enumerate(days)}
    one_side = "Troops of Tarnovia parade at the border posts and fire a shell."
    items |= {"in the war": ("2022-03-30", one_side), "in a lull": ("2018-05-09", one_side.replace("parade", "drill"))}
    reports = reports_with("Tarnovia Quillon", items)
    costs = by_item(reports, scope_costs(reports, Facts.of(reports)))
    assert costs["in a lull"] > 1 > costs["in the war"]


def test_the_death_of_a_storys_subject_counts_more_than_anothers(reports_with, by_item):
    other = ("2022-09-05", "A retired judge who once lived near the family home of Ilya Brenko dies, aged 90.")
    reports = reports_with("Ilya Brenko", {"other": other})
    weights = by_item(reports, emphasis(reports, Facts.of(reports)))
    assert weights["death"] > weights["other"] + 0.5


def test_an_executive_is_no_execution(reports_with, by_item):
    items = {
        "executive": ("2021-05-03", "An executive of a Velgrad bank visits Ilya Brenko."),
        "executed": ("2021-06-07", "Tarnovia executes a cellmate of Ilya Brenko."),
    }
    reports = reports_with("Ilya Brenko", items)
    tells_of_death = by_item(reports, Facts.of(reports).feature("tells of death"))
    assert tells_of_death["executed"] > tells_of_death["executive"] == 0


def test_a_reaction_reads_worse_than_its_event(reports_with, by_item):
    reaction = ("2021-01-17", "Students march through Velgrad in protest at the arrest of Ilya Brenko.")
    reports = reports_with("Ilya Brenko", {"reaction": reaction})
    costs = by_item(reports, reading_costs(reports, np.arange(len(reports))))
    assert costs["reaction"] > costs["arrest"] == 0
