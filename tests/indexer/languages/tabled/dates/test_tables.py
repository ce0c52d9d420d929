import msgspec
import pytest

from indexer.languages.tabled.dates.finder import DateFinder
from indexer.languages.tabled.dates.listings import Frames, numbered, phrases, tokenizer
from indexer.languages.tabled.dates.table import DateTable
from indexer.languages.tables import load
from indexer.periods import Period

DUTCH = """
[calendar]
months = "januari, februari, maart, april, mei, juni, juli, augustus, september, oktober, november, december"
weekdays = "maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag"
day = "dag, dagen"
[pointers]
last = "afgelopen _"
[counts]
ago = "_ geleden"
[shifts]
yesterday = "gisteren"
[verbs]
future = "zal"
"""


def test_a_listing_spells_out_its_choices():
    assert phrases("pasad[oa]s?, (el|al) día|hoy,\n d' un") == {
        *("pasado", "pasada", "pasados", "pasadas"),
        *("el día", "al día", "hoy", "d'un"),
    }
    assert numbered("märz|lenz, lunedì") == {"märz": 1, "marz": 1, "lenz": 1, "lunedì": 2, "lunedi": 2, "lunedi'": 2}


def test_a_frame_must_show_its_place():
    with pytest.raises(ValueError, match="'hace' must start or end with _"):
        Frames({"hace": -1})


def test_a_few_lines_make_a_new_language():
    finder = DateFinder(msgspec.toml.decode(DUTCH, type=DateTable))
    text = "Op 14 juli 2021, gisteren, 3 dagen geleden en afgelopen vrijdag. Hij zal maandag gaan."
    found = " ".join(mention.period.iso for mention in finder.find(text, Period.of(2024, 3, 13)))
    assert found == "2021-07-14 2024-03-12 2024-03-10 2024-03-08 2024-03-18"


@pytest.mark.parametrize("folder", ["german", "french", "spanish", "italian", "portuguese"])
def test_no_ordered_list_skips_an_entry(folder):
    table = load(f"indexer.languages.{folder}", "dates", DateTable)
    calendar, numbers = table.calendar, table.numbers
    listings = (calendar.months, calendar.short_months, calendar.weekdays, numbers.ones, numbers.tens)
    assert [len(set(numbered(listing).values())) for listing in listings] == [12, 12, 7, 31, 9]


def test_a_phrase_of_several_words_is_one_token():
    token = tokenizer(["aurait *é", "ont lieu", "sera"], r"\w+")
    assert token.findall("il aurait tué, ont lieux, ont lieu") == ["il", "aurait tué", "ont", "lieux", "ont lieu"]
