import random
from dataclasses import replace

import pytest

from indexer.analysis import analyse
from indexer.errors import InputError, NotFoundError
from indexer.periods import Period
from indexer.records import Article
from tasks.documents.sources import date_of

CAPSULE = {"article": "sample-mine-14", "quote": "The first of the steel capsules"}


@pytest.fixture
def edit(mine, rescue):
    return lambda **named: mine.saved.edit(rescue.saved_id, **named)


def on(timeline, date):
    return [entry for entry in timeline.entries if entry.date == date]


def swapping(entry, slot=1, other=-1):
    quote = entry.alternatives[other]
    return {"entry": entry.id, "swap": slot, "article": quote.article_id, "quote": quote.text}


@pytest.mark.parametrize("match", ["exact", "story"])
def test_adding_a_date_adds_an_entry_with_a_sentence_of_that_date(mine, match):
    before = mine.timeline("Chile miners", match=match, dates=2, method="datewise", save="Short")
    after = mine.saved.edit(before.saved_id, add="9 October 2010")
    (added,) = on(after, "2010-10-09")
    assert added.sentences[0].text.startswith("A drill completed an escape shaft")
    assert [entry for entry in after.entries if entry is not added] == before.entries
    # The canal was blocked on that day.
    assert on(mine.saved.edit(before.saved_id, add="2021-03-23"), "2021-03-23")[0].sentences == []


def test_a_removed_date_comes_back_with_its_edits(edit):
    before = edit(entry="2010-08-22", note="Day 17.")
    for way in ("add", "bring_back"):
        assert on(edit(remove="2010-08-22"), "2010-08-22") == []
        assert edit(**{way: "2010-8-22"}).entries == before.entries


def test_a_date_that_was_rejected_when_asking_can_be_added(mine):
    saved = mine.timeline("miners", method="datewise", rejects=("2010-08-22", "2010-10-13"), save="Less")
    mine.saved.edit(saved.saved_id, add="2010-08-22")
    back = mine.saved.edit(saved.saved_id, bring_back="2010-10-13")
    assert [len(entry.sentences) for entry in on(back, "2010-08-22") + on(back, "2010-10-13")] == [1, 1]


def test_a_swap_holds_whatever_the_length(edit, rescue):
    (entry,) = on(rescue, "2010-10-13")
    edit(**swapping(entry))
    (longer,) = on(edit(sentences=5), entry.date)
    assert longer.sentences[0] == entry.alternatives[-1]
    assert len(longer.sentences) > 1 and entry.sentences[0] not in longer.sentences
    edit(entry=entry.id, swap=2, **CAPSULE)
    (shorter,) = on(edit(sentences=1), entry.date)
    assert [quote.article_id for quote in shorter.sentences] == [longer.sentences[0].article_id, CAPSULE["article"]]


def test_the_analysts_words_cover_the_sources_until_they_are_cleared(edit, rescue):
    (entry,) = on(rescue, "2010-08-22")
    own = {"headline": "Alive", "wording": "A note came up.\r\n\r\nAll  were well.", "date": "21 August 2010"}
    (edited,) = on(edit(entry=entry.id, **own), "2010-08-21")
    assert (edited.wording, edited.edited) == ("A note came up.\n\nAll were well.", ["date", "headline"])
    assert edited.sentences == entry.sentences
    assert edit(entry=entry.id, **dict.fromkeys(own, "")).entries == rescue.entries
    same = {"headline": entry.headline, "wording": entry.sentences[0].text, "date": entry.date}
    assert edit(entry=entry.id, **same).entries == rescue.entries


def test_two_entries_on_one_day_can_be_ordered(edit):
    first, own = on(edit(add="2010-08-22", headline="A vigil ends", link="https://example.org/vigil"), "2010-08-22")
    assert (own.sentences, own.link) == ([], "https://example.org/vigil")
    assert on(edit(first=own.id), "2010-08-22") == [own, first]
    with pytest.raises(InputError, match=f"name one by its id, {own.id} or {first.id}"):
        edit(remove="2010-08-22")


def test_any_sentence_becomes_an_entry_and_a_date_that_it_lacks_is_the_analysts(edit, mine, rescue):
    (added,) = (entry for entry in edit(**CAPSULE).entries if entry not in rescue.entries)
    (quote,) = added.sentences
    assert (added.date[:7], added.edited) == ("2010-09", [])
    assert mine.article(quote.article_id).article.text[quote.start : quote.end] == quote.text
    assert on(edit(add="2010-07-01", **CAPSULE), "2010-07-01")[0].edited == ["date"]


def test_suggestions_are_new_and_change_nothing_until_they_are_taken(edit, mine, rescue):
    first, second, *others = mine.saved.suggest(rescue.saved_id)
    assert mine.saved.show(rescue.saved_id) == rescue
    taken = edit(take=[first], leave=[second])
    assert [entry for entry in taken.entries if entry not in rescue.entries] == [first]
    again = {entry.date for entry in mine.saved.suggest(rescue.saved_id)}
    assert again and again.isdisjoint([second.date, *(entry.date for entry in taken.entries)])

    forged = replace(others[0], sentences=[replace(others[0].sentences[0], text="Words that nobody wrote.")])
    with pytest.raises(InputError, match="does not match the archive"):
        edit(take=[forged])


def test_pins_and_removals_lead_the_suggestions(mine):
    def drills_offered(**mark):
        saved_id = mine.timeline("miners", dates=1, method="datewise", pins="2010-10-13", save="Led").saved_id
        mine.saved.edit(saved_id, add="2010-09-01", wording="A drill, Plan B, is drilling a rescue shaft.")
        mine.saved.edit(saved_id, unpin="2010-10-13", **mark)
        return sum("drill" in entry.sentences[0].text for entry in mine.saved.suggest(saved_id))

    assert drills_offered(pin="2010-09-01") > drills_offered(remove="2010-09-01")


@pytest.mark.parametrize(
    ("named", "words"),
    [
        ({}, "names nothing"),
        ({"add": "31 September 2010"}, "is not a date"),
        ({"add": "03/04/2010"}, "could be 4 March 2010 or 3 April 2010"),
        ({"note": "Whose?"}, "Name the entry"),
        ({"remove": "1999"}, "No such entry is dated 1999"),
        ({"pin": "nonsense"}, "neither the id of an entry nor a date"),
        ({"entry": "2010-08-22", "link": "javascript:alert(1)"}, "whole web address"),
        ({"entry": "2010-08-22", "wording": "x" * 5001}, "5,000 characters at most"),
        ({"entry": "2010-08-22", "unquote": 2}, "has 1 sentence"),
        ({"article": "sample-mine-14", "quote": "zeppelin"}, "is in no sentence"),
        ({"article": "sample-mine-14", "quote": "the"}, "is in several sentences"),
        ({"article": "gone", "quote": "the"}, "no article 'gone'"),
        ({"start": "2011"}, "ends before it starts"),
        ({"undo": True}, "nothing to undo"),
        ({"undo": True, "title": "Both"}, "cannot be combined"),
        ({"restore": 2}, "no version 2"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_edit_is_explained_and_changes_nothing(edit, mine, rescue, named, words):
    with pytest.raises((InputError, NotFoundError), match=words):
        edit(**named)
    assert mine.saved.show(rescue.saved_id) == rescue


def random_edit(chance, timeline, mark):
    """An edit, and what it may change: the fields of the whole, or those of one entry, or which entries there are."""
    entry, day = chance.choice(timeline.entries), f"2010-{chance.randint(8, 10):02}-{chance.randint(1, 28):02}"
    of_sentences = {"sentences", "alternatives", "headline"}
    choices = [
        *(({name: mark}, None, {name}) for name in ("title", "introduction")),
        *(({"entry": entry.id, name: mark}, entry.id, {name, "edited"}) for name in ("headline", "wording", "note")),
        ({"entry": entry.id, "date": day}, entry.id, {"date", "edited"}),
        ({"unpin" if entry.pinned else "pin": entry.id}, entry.id, {"pinned"}),
        ({"entry": entry.id, **CAPSULE}, entry.id, of_sentences),
        ({"first": entry.id}, None, set()),
        ({"add": day, "wording": mark}, None, {"one more"}),
    ]
    choices += [({"add": day}, None, {"one more"})] * (not on(timeline, day))
    choices += [({"remove": entry.id}, entry.id, {"one less"})] * (len(timeline.entries) > 1)
    if entry.alternatives and entry.sentences:
        choices.append((swapping(entry, chance.randint(1, len(entry.sentences))), entry.id, of_sentences))
    return chance.choice(choices)


def state(timeline):
    return replace(timeline, version=None)


@pytest.mark.parametrize("seed", range(4))
def test_no_random_edit_undoes_another_and_undo_restores_each_state(edit, rescue, seed):
    chance, states = random.Random(seed), [rescue]
    for number in range(30):
        named, entry_id, allowed = random_edit(chance, before := states[-1], f"Text {number}")
        if (after := edit(**named)).version == before.version:
            continue
        states.append(after)
        was, now = ({entry.id: vars(entry) for entry in timeline.entries} for timeline in (before, after))
        assert len(now.keys() - was.keys()) == ("one more" in allowed)
        assert was.keys() - now.keys() == ({entry_id} if "one less" in allowed else set())
        changed = {
            (key, name) for key in was.keys() & now.keys() for name in was[key] if was[key][name] != now[key][name]
        }
        changed |= {(None, name) for name, value in vars(before).items() if value != getattr(after, name)}
        assert changed <= {(entry_id, name) for name in allowed} | {(None, "entries"), (None, "version")}, named

    for earlier in reversed(states[:-1]):
        assert state(edit(undo=True)) == state(earlier)
    for later in states[1:]:
        assert state(edit(redo=True)) == state(later)
    for any_state in chance.sample(states[:-1], 3):
        assert state(edit(restore=any_state.version)) == state(any_state)
        assert state(edit(undo=True)) == state(states[-1])


@pytest.mark.parametrize(
    ("sentence", "date"),
    [
        ("It is the worst flood since 1953.", "2019-03-13"),
        ("Rules from the 1919 treaty and the years after 9/11 were dropped.", "2019-03-13"),
        ("Monday's flood was the worst since 3 May 1953.", "2019-03-11"),
        ("The dam was built in 1953.", "1953"),
    ],
)
def test_a_quoted_sentence_is_not_dated_by_its_background(sentence, date):
    indexed = analyse(Article(sentence, published=Period.parse("2019-03-13")), "none")
    assert date_of(indexed, indexed.sentences[0]).iso == date


def test_an_empty_entry_to_recheck_is_refused(edit):
    with pytest.raises(InputError, match="neither the id of an entry nor a date"):
        edit(recheck=[""])
