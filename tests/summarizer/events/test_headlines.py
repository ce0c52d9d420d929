import random

import pytest

from summarizer.events.headlines import headline
from summarizer.results.timeline import Quote

SENTENCE = "The Senate passed the farm bill on 4 March, ending a year of argument."
CLAUSE = "The Senate passed the farm bill on 4 March"
TITLE = "Senate passes farm bill"


def quote(text=SENTENCE, title="", published="2021-03-05", date_phrase="4 March", start=0):
    return Quote(text, "a", title, "Post", "", published, start, start + len(text), date_phrase)


@pytest.mark.parametrize("date_phrase", ["4 March", None])
def test_a_title_that_tells_the_event_is_the_headline(date_phrase):
    assert headline(quote(title=f"{TITLE} - CNN", date_phrase=date_phrase)) == TITLE


@pytest.mark.parametrize(
    "report",
    [
        quote(),
        quote(title="Will the Senate pass the farm bill?"),
        quote(title="Floods close northern roads"),
        quote(title="Dairy owners cheer farm bill vote", start=2000),
        quote(title=TITLE, published="2021-06-01"),
        quote(title=TITLE, published=None),
    ],
)
def test_otherwise_it_is_the_main_clause(report):
    assert headline(report) == CLAUSE


def test_another_report_can_give_the_title():
    others = [quote(title="Floods close northern roads"), quote(title=TITLE)]
    assert headline(quote(title="Why farms matter"), others) == TITLE


def test_an_abbreviation_keeps_its_stop():
    assert headline(quote("The envoy returns to the U.S.")) == "The envoy returns to the U.S."


def test_a_cut_never_falls_after_a_function_word_or_inside_a_quotation_or_bracket():
    chance = random.Random(1)
    openings = ["", "On Monday, ", "Border War: ", "In Karsa, Veland, "]
    subjects = ["Rebel forces", "Ana Ruiz, the mayor,", "Two men who fled", "The bank (the largest, by far)"]
    verbs = ["said that the army seized", "will close", "attacked", "did not sell", "is accused of burning"]
    things = ["the port", "ships, trains and buses", '"the road, after all, in Karsa"', "a mill (in Karsa, Veland)"]
    joints = [" in", " after the loss of", ", killing the crew of", " and", " because of", ", which is near", " up to"]
    cut = 0
    for _ in range(400):
        tail = "".join(f"{chance.choice(joints)} {chance.choice(things)}" for _ in range(chance.randrange(4)))
        sentence = f"{chance.choice(openings)}{' '.join(map(chance.choice, (subjects, verbs, things)))}{tail}."
        found = headline(quote(sentence))
        assert found in sentence
        assert found.split()[-1] not in ("the", "a", "of", "in", "and", "to", "up", "that", "which", "is", "because")
        assert found.count('"') % 2 == 0 and found.count("(") == found.count(")")
        cut += not sentence.endswith(f"{found}.")
    assert cut > 100


def test_any_text_gives_a_piece_of_itself():
    chance = random.Random(2)
    pieces = [*",;:.()[]\"“”'—-\n\0", "In", "and", "says", "that", "kills", "is", "as", "to", "Karsa", "7", "é", "字"]
    texts = [chance.choice(["", " "]).join(chance.choices(pieces, k=chance.randrange(14))) for _ in range(2000)]
    for text in [*texts, *(f"It is {piece} " * 3000 for piece in ('"', "(", ",", "and"))]:
        found = headline(quote(text, title=text))
        assert found in text
        assert bool(found) == bool(text.strip())
