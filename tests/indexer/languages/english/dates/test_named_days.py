"""Events that are named by their day. Published on Wednesday 13 March 2024, unless told."""

import pytest

from indexer.languages.dates.named_days.famous import famous_events
from indexer.languages.english.dates.named_days.naming import naming


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She survived the May 4 mill fire of 2015.", "2015-05-04 2015"),
        ("She survived the May 4 bombings in Lisbon in 2015.", "2015-05-04 2015"),
        ("She survived the Feb. 4 riot last year.", "2023-02-04 2023"),
        ("She survived last year's Feb. 4 riot.", "2023 2023-02-04"),
        ("It is the tenth anniversary of the March 14 earthquake.", "2014-03-14"),
        ("Five years after the March 2 coup, nobody has been tried.", "2019-03-02"),
        ("He left in 2009, just before the June 28 coup.", "2009 2009-06-28"),
        ("A blaze gutted the mill on May 4, 2015.\n\nThe May 4 fire is unexplained.", "2015-05-04 2015-05-04"),
        ("The May 4 crash is unexplained. The jet crashed in May 2015.", "2015-05-04 2015-05"),
        ("The mill opened on May 4, 1915.\n\nThe May 4 fire is unexplained.", "1915-05-04 2023-05-04"),
        ("A fire hit Cork on May 4, 2015.\n\nThe May 4 fire in Leeds was worse.", "2015-05-04 2023-05-04"),
        ("The May 4 crash will be reviewed in 2026.", "2023-05-04 2026"),
    ],
)
def test_the_text_gives_the_year(dates, text, expected):
    assert dates(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It warned of the September 11 attack on the World Trade Center.", "2001-09-11"),
        ("He recalled the Sept. 11 terrorist attack.", "2001-09-11"),
        ("He recalled the attacks of 11 September.", "2001-09-11"),
        ("the september 11th hijackers trained there .", "2001-09-11"),
        ("He was tried for the Sept. 11 attacks in 2006.", "2001-09-11 2006"),
        ("They have hunted al-Qaeda since September 11.", "2001-09-11"),
        ("He was jailed for the January 6 riot.", "2021-01-06"),
        ("She defied the Jan. 6 committee.", "2021-01-06"),
        ("A mob stormed the Capitol on Jan. 6.", "2021-01-06"),
        ("London remembered the 7 July bombings.", "2005-07-07"),
        ("It came before the anniversary of 9/11.", "2001-09-11"),
        ("Post-9/11 laws remain, as after the 9-11 attacks.", "2001-09-11 2001-09-11"),
        ("He knew the 7/7 bombers.", "2005-07-07"),
    ],
)
def test_a_famous_event_has_its_own_year(dates, text, expected):
    assert dates(text) == expected


@pytest.mark.parametrize(
    ("published", "text", "expected"),
    [
        ("2025-06-05", "She was seized in the Oct. 7 attacks.", "2023-10-07"),
        ("2013-05-01", "He was blamed for the Sept. 11 attack in Benghazi.", "2012-09-11"),
        ("2012-10-20", "Libya has held two men. They deny a part in the Sept. 11 attack.", "2012-09-11"),
        ("2014-10-20", "Libya was calm. Al-Qaeda planned the Sept. 11 attacks.", "2001-09-11"),
        ("2015-02-01", "He was jailed for the January 6 riot.", "2015-01-06"),
        ("1998-10-01", "He was jailed for the September 11 attacks.", "1998-09-11"),
        ("1998-10-01", "The ratio is known as 9/11.", ""),
        (None, "It followed the September 11 attacks.", "2001-09-11"),
    ],
)
def test_the_list_gives_the_event_that_fits_and_none_after_the_article(dates, published, text, expected):
    assert dates(text, published) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She missed the September 11 meeting.", "2023-09-11"),
        ("She missed the January 6 committee meeting.", "2024-01-06"),
        ("The September 11 meeting discussed attacks.", "2023-09-11"),
        ("He was held for the January 6 attack on a Kabul hotel.", "2024-01-06"),
        ("He was hurt in a January 6 riot.", "2024-01-06"),
        ("Inmates rose on January 6. The January 6 riot lasted hours.", "2024-01-06 2024-01-06"),
        ("On Sept. 11 attacks resumed.", "2023-09-11"),
        ("He toured the Capitol on Jan. 6.", "2024-01-06"),
        ("Nobody claimed the July 7 bombings.", "2023-07-07"),
        ("She scored 9/11 with pupils aged 9-11, and 7/7 of them saw Fahrenheit 9/11.", ""),
        ("It was filed on 9/11/2015.", "2015-09-11"),
        ("It ran Feb. 9-11.", "2024-02-09 2024-02-11"),
    ],
)
def test_another_event_of_that_day_is_left_alone(dates, text, expected):
    assert dates(text) == expected


def test_each_listed_noun_can_name_an_event():
    assert all(naming("the ", f" {noun}") for event in famous_events() for noun in event.nouns.split())
