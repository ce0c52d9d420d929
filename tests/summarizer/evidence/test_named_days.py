"""The year that a story gives to an event which is named by its day."""

import datetime

import pytest

from indexer.analysis import analyse
from indexer.periods import Period
from indexer.records import Article
from summarizer.corpus import Focus
from summarizer.evidence.dating import NamedDates
from summarizer.evidence.sentences import Sentences

FIRE = ("2015-03-03", "A blaze has destroyed the Harbour mill in Cork and killed six workers.")
VERDICT = ("2018-06-12", "A court convicted the owner of the mill over the March 3 fire.")


def last_date(*reports, language="en"):
    articles = [
        analyse(Article(text, published=Period.parse(day), language=language), "rules") for day, text in reports
    ]
    named = NamedDates(Sentences(articles, Focus()))
    assert named.first[-1] == named.sources[-1].period.first
    return named.sources[-1].period.iso


@pytest.mark.parametrize(
    "earlier",
    [
        FIRE,
        ("2015-03-05", "The Harbour mill in Cork burned down on Tuesday, and six workers died."),
        ("2015-09-01", "An inquiry into the March 3 fire has opened in Cork."),
        ("2017-11-20", "The Harbour mill was gutted by fire on 3 March 2015, and is still shut."),
    ],
)
def test_another_article_gives_the_year(earlier):
    assert last_date(earlier, VERDICT) == "2015-03-03"


@pytest.mark.parametrize(
    ("language", "report", "verdict", "year"),
    [
        ("de", "Ein Feuer hat die Mühle in Kiel zerstört.", "Der Besitzer haftet für den Brand vom 3. März.", 2015),
        ("de", "Ein Feuer hat die Mühle in Kiel zerstört.", "Er haftet für den Brand vom 3. März in Ulm.", 2018),
        ("fr", "Le feu a détruit le moulin de Brest.", "Il est condamné pour l’incendie du 3 mars à Brest.", 2015),
        ("fr", "Le feu a détruit le moulin de Brest.", "Il est condamné pour l’incendie du 3 mars dernier.", 2018),
        ("es", "Las llamas han destruido el molino.", "El dueño fue condenado por el incendio del 3 de marzo.", 2015),
    ],
)
def test_it_does_so_in_other_languages(language, report, verdict, year):
    assert last_date(("2015-03-03", report), ("2018-06-12", verdict), language=language) == f"{year}-03-03"


def test_a_name_in_between_does_not_lead_it_astray():
    anniversary = ("2017-03-03", "Cork remembered the six who died in the March 3 fire at the mill.")
    assert last_date(FIRE, anniversary, VERDICT) == "2015-03-03"


@pytest.mark.parametrize(
    "text",
    [
        "The board of the mill has published the minutes of the March 3 meeting.",
        "A court convicted the owner of a depot over the March 3 fire in Leeds.",
        "A court convicted the driver over the March 3 crash.",
        "A court convicted the owner of the mill over the March 3, 2018 fire.",
        "The rebuilt mill caught fire on March 3.",
    ],
)
def test_another_event_keeps_its_year(text):
    assert last_date(FIRE, ("2018-06-12", text)) == "2018-03-03"


def test_a_second_event_of_that_day_keeps_its_year():
    second = ("2018-03-03", "Fire has swept through a hostel for students, and its warden is held.")
    assert last_date(FIRE, second, ("2018-06-12", "The warden of the hostel denied the March 3 fire.")) == "2018-03-03"


def test_the_story_gives_no_year_after_the_article():
    articles = [("2015-06-12", "Police are studying the March 3 fire."), ("2018-03-03", "A fire destroyed the mill.")]
    assert last_date(*articles) == "2015-03-03"


def test_where_every_day_has_a_fire_one_that_fits_is_chance():
    days = (datetime.date(2015, 1, 1) + datetime.timedelta(number) for number in range(90))
    fires = [(day.isoformat(), f"A fire has damaged mill number {day.toordinal()} in the north.") for day in days]
    assert last_date(*fires, VERDICT) == "2018-03-03"
