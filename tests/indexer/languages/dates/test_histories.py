"""Texts that tell of the past, whatever their publication date."""

import pytest

from indexer.languages import for_code
from indexer.periods import Period

OLD_DATES = "".join(f"Im Mai {year} regnete es. " for year in range(1907, 1915))


def last_date(text, code="de", published="2024-03-13"):
    return for_code(code).find_dates(text, published and Period.parse(published))[-1].period.iso


def test_a_history_is_read_as_narrative_despite_its_publication_date():
    ending = "Dann kam der Krieg, und alle zogen fort.\n\nAm 1. März war Ruhe."
    assert last_date(OLD_DATES + ending) == "1914-03-01"
    assert last_date(f"{OLD_DATES}Heute steht dort ein Haus.") == "1914-05"


@pytest.mark.parametrize("news", ["Gestern starb sie. ", "Sie starb am 8. März. "])
def test_news_with_a_long_background_stays_news(news):
    assert last_date(f"{news}{OLD_DATES}Sie malte viel.\n\nAm 1. März war sie zuletzt zu sehen.") == "2024-03-01"


@pytest.mark.parametrize(
    "glance",
    [
        "Ein Gesetz dazu folgte dann im Frühjahr 1919.",
        "Vieles erinnerte die Leute an den Krieg 1870.",
        "Schon beim Rat vom 8. Dezember 1912 war davon die Rede.",
        "Man dachte an die Ernte des vorigen Jahres.",
    ],
)
def test_a_glance_at_another_year_does_not_move_the_narrative(glance):
    text = f"Am 25. Juli 1914 tagte der Rat. {glance} Am 27. Juli fiel der Beschluss."
    assert last_date(text, published=None) == "1914-07-27"


def test_the_next_stated_year_holds_a_narrative_back():
    text = "Im Dezember 1862 fror es. Im März kam Regen. Im Juni 1862 kam Hitze."
    assert [date.period.iso for date in for_code("de").find_dates(text, None)] == ["1862-12", "1862-03", "1862-06"]


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("es", "Fechas:\n2011\n- 15 de marzo: protestas.\n2012\n- 4 de febrero: veto.\n- 18 de julio: atentado."),
        ("en", "Key dates:\n2011\nMarch 15 - Protests.\n2012\nFeb. 4 - A veto.\nJuly 18 - A bomb."),
    ],
)
def test_a_chronology_takes_its_years_from_its_headings(code, text):
    assert last_date(text, code) == "2012-07-18"
