import pytest

from indexer.query.parser import parse
from indexer.query.tree import Phrase, wanted
from tasks.requests import TimelineRequest
from tasks.search.stories.question import read_question


def read(text, **drops):
    return read_question(text, parse(text), **drops)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("What happened to Ilya Brenko?", "ilya brenko"),
        ("Brenko's arrest", "brenko arrest"),
        ("Brenko’s arrest", "brenko arrest"),
        ("Give me a timeline of the Maribel", "maribel"),
        ("timeline", "timeline"),
        ("Zandoria election June 2019", "zandoria election 2019"),
        ("Zandoria recession 2008-09", "zandoria recession 2008"),
        ("March on Velgrad", "march velgrad"),
        ("US tariffs", "united states tariffs"),
        ("U.S. tariffs", "united states tariffs"),
        ("tell us about tariffs", "tariffs"),
        ("ferry ferry", "ferry"),
        ("ferry -captain source:Wire", "ferry"),
    ],
)
def test_the_words_that_say_what_it_is_about(text, words):
    assert read(text).words == tuple(words.split())


def test_years_are_told_from_other_numbers():
    assert read("flight 370 in 2014").years == [2014]


def test_a_dropped_term_goes_in_all_its_forms():
    assert read("Zandoria general elections", drop_terms=["General Election"]).words == ("zandoria",)


@pytest.mark.parametrize("text", ["Brenko", "Who is Brenko?", "COVID-19", "ferry -captain", 'ferry source:"The Wire"'])
def test_plain_words_seek_a_story(text):
    assert TimelineRequest(text).seeks_story
    assert not TimelineRequest(text, match="exact").seeks_story


@pytest.mark.parametrize(
    "text", ['"Ilya Brenko"', "ferry OR wreck", "ferry AND wreck", "(ferry)", "ferr*", "*", "source:Wire", "The Who"]
)
def test_syntax_or_a_lack_of_words_is_matched_exactly(text):
    assert not TimelineRequest(text).seeks_story


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("What happened to the Ever Given?", [Phrase(("ever", "given"))]),
        ("What Happened To The Ferry?", []),
        ("the trial of Ilya Brenko", []),
    ],
)
def test_a_name_with_a_stop_word_must_stand_whole(text, names):
    conditions = read_question(text, parse(text)).conditions
    assert [leaf for leaf in wanted(conditions) if isinstance(leaf, Phrase)] == names
