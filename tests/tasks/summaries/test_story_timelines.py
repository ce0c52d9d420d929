import dataclasses
import datetime
import random

import pytest

from summarizer.encoder.minilm import MiniLm
from summarizer.timeline.hetertls.stories import judgement
from summarizer.timeline.hetertls.stories.network import Context
from tasks.search.hits import NO_WORDS
from tasks.search.stories import story
from tasks.summaries import timelines
from tests import newsroom
from tests.newsroom import DISSIDENT, FERRY, ITEMS, day_of, text_of

FERRY_EVENTS = [item for item in FERRY if item != "sinking again"]


@pytest.fixture
def fresh_archive(tmp_path):
    """Nothing about it is remembered from another test."""
    with newsroom.fill(tmp_path / "archive", tmp_path) as filled:
        yield filled


def quoted(timeline):
    return [entry.sentences[0].article_id for entry in timeline.entries]


def events_of(timeline):
    return [item.removesuffix(" again") for item in quoted(timeline)]


def ids_by_date(timeline):
    return {entry.date: entry.id for entry in timeline.entries}


def death_outranks_the_rest(archive):
    """It is late in the story, so that a model with no opinion does not come upon it by taking the first."""
    shown = set(quoted(archive.timeline("Ilya Brenko", dates=4)))
    return shown & {"death", "funeral", "tally"} == {"death"}


def test_a_question_gets_a_timeline_where_exact_matching_finds_nothing(news_archive):
    question = "How did the Maribel ferry disaster unfold?"
    timeline = news_archive.timeline(question)
    assert "sinking" in events_of(timeline)
    assert set(quoted(timeline)) <= FERRY.keys()
    assert timeline.story == news_archive.search(question, match="story").story
    assert news_archive.timeline(question, match="exact").entries == []


def test_auto_matches_syntax_exactly_unless_a_story_is_asked_for(news_archive):
    exact, told = (news_archive.timeline('"Ilya Brenko"', match=match) for match in ("auto", "story"))
    assert (exact.matched, exact.story) == (len(DISSIDENT) - 1, None)
    assert told.matched == told.story.articles == len(DISSIDENT)
    assert NO_WORDS in news_archive.timeline("source:Wire", match="story", method="datewise").notes


@pytest.mark.parametrize("method", ["hetertls", "datewise"])
def test_a_story_that_the_archive_lacks_is_not_filled_with_other_things(news_archive, method):
    timeline = news_archive.timeline("Zandoria volcano eruption", method=method)
    (note,) = timeline.notes
    assert note.startswith("The archive has little on Zandoria volcano eruption")
    assert timeline.entries == []


def test_a_short_story_is_not_padded_with_its_namesakes(tmp_path):
    results = ["wins the basketball title", "loses the football final", "names a new hockey coach", "wins at rugby"]
    team = {f"team {n}": (f"{2015 + 2 * n}-03-0{n + 1}", f"Maribel College {news}.") for n, news in enumerate(results)}
    with newsroom.fill(tmp_path / "archive", tmp_path, newsroom.records(ITEMS | team)) as archive:
        timeline = archive.timeline("Maribel sinking", dates=20)
    assert {"sinking", "verdict"} <= set(events_of(timeline)) <= FERRY.keys()
    assert "of the 20 dates asked for" in timeline.notes[-1]


def test_a_rare_framing_word_does_not_outweigh_the_subject_of_a_whole_archive(tmp_path):
    aside = {"aside": ("2022-01-05", "Critics discuss the downfall of the national theatre.")}
    articles = [newsroom.record(item, *report) for item, report in (DISSIDENT | aside).items()]
    with newsroom.fill(tmp_path / "archive", tmp_path, articles) as archive:
        assert {"arrest", "death"} <= set(quoted(archive.timeline("downfall of Brenko", dates=6)))


def test_a_related_article_can_be_quoted_but_is_not_counted(fresh_archive, monkeypatch):
    found = story.find_story(fresh_archive.store, "Maribel ferry")
    last = found.articles[found.size - 1].article.id
    monkeypatch.setattr(timelines, "find_story", lambda *_: dataclasses.replace(found, size=found.size - 1))
    timeline = fresh_archive.timeline("Maribel ferry", dates=20)
    assert [entry.article_ids for entry in timeline.entries if entry.date == day_of(last)] == [[last]]
    assert timeline.used == timeline.matched == found.size - 1
    assert day_of(last) not in timeline.coverage


def test_without_the_model_it_is_told_from_words_alone(news_archive, no_model):
    timeline = news_archive.timeline("Maribel ferry", dates=20)
    assert events_of(timeline) == FERRY_EVENTS
    assert "words alone" in timeline.notes[0] and "hf download" in timeline.notes[0]


def test_drops_and_exclusions_reach_the_entries(news_archive):
    timeline = news_archive.timeline("Ilya Brenko -funeral", dates=20, drop_articles="death", drop_terms="Ilya")
    assert DISSIDENT.keys() - {"colony"} - set(quoted(timeline)) == {"death", "funeral"}
    assert timeline.story.words == ["brenko"]


def test_a_death_outranks_its_funeral_and_a_tally(news_archive):
    assert death_outranks_the_rest(news_archive)


@pytest.mark.parametrize("factor", [1, 0, -1])
def test_the_network_alone_ranks_them_so_unless_it_is_broken(fresh_archive, monkeypatch, factor):
    """The terms that are set by hand are off, since they would cover for a network that gives zeros."""
    monkeypatch.setattr(judgement, "meaning_bonus", lambda *_: 0)
    monkeypatch.setattr(judgement, "emphasis", lambda *_: 0)
    context = Context.forward

    def scaled(*given):
        judged = context(*given)
        return judged._replace(logits=factor * judged.logits)

    monkeypatch.setattr(Context, "forward", scaled)
    assert death_outranks_the_rest(fresh_archive) == (factor == 1)


def test_a_landmark_survives_among_thousands_of_routine_items(tmp_path, monkeypatch):
    chance, start = random.Random(0), datetime.date(2020, 2, 1)
    places = ["Ashby", "Brill", "Corvale", "Dunmere"]
    items = {
        f"{place}-{day}": (
            str(start + datetime.timedelta(day)),
            f"{place} reports {chance.randint(2, 900)} new cases of marsh fever. Its total is {900 * day}.",
        )
        for day in range(500)
        for place in places
    }
    items["emergency"] = ("2020-09-14", "The president declares a national state of emergency over marsh fever.")
    monkeypatch.setattr(timelines, "_MOST_SENTENCES", 1000)
    with newsroom.fill(tmp_path / "archive", tmp_path, newsroom.records(ITEMS | items)) as archive:
        timeline = archive.timeline("marsh fever", dates=10)
    assert timeline.used == timeline.matched == len(items)
    assert "emergency" in quoted(timeline)


def test_reports_of_one_event_on_neighbouring_days_make_one_entry(news_archive):
    assert events_of(news_archive.timeline("Maribel ferry", dates=20)) == FERRY_EVENTS


def test_a_rejected_event_does_not_come_back_under_its_other_day(news_archive):
    first = news_archive.timeline("Maribel ferry", dates=20).entries[0]
    assert quoted(news_archive.timeline("Maribel ferry", dates=20, rejects=first.date))[0] == "captain"


def test_a_later_retelling_stands_in_for_a_report_that_cannot_be_quoted_alone(tmp_path):
    giving_the_day = "But on Tuesday the regulator grounded the sister ships of the ferry Maribel."
    retelling = "The regulator grounded the sister ships of the ferry Maribel in July."
    items = {
        "grounding": ("2019-07-17", giving_the_day),
        "retelling": ("2019-12-02", f"The owner of the ferry Maribel sells its fleet. {retelling}"),
    }
    with newsroom.fill(tmp_path / "archive", tmp_path, newsroom.records(ITEMS | items)) as archive:
        (entry,) = (
            entry for entry in archive.timeline("Maribel ferry", dates=20).entries if entry.date == "2019-07-16"
        )
    assert [(quote.text, quote.date_phrase) for quote in entry.sentences] == [(retelling, "July")]
    assert entry.alternatives[0].text == giving_the_day


def test_a_date_used_for_comparison_dates_no_entry(news_archive):
    assert [mention.period.iso for mention in news_archive.article("bookings").dates] == ["2019-07-08"]
    dates = ids_by_date(news_archive.timeline("Maribel ferry", dates=20))
    assert "2019-07-08" not in dates
    assert day_of("bookings") in dates


@pytest.mark.parametrize(
    "edit", [{"dates": 3}, {"pins": "2020-11-09"}, {"rejects": "2019-09"}, {"sentences": 2}], ids=str
)
def test_an_events_id_outlasts_an_edit(news_archive, edit):
    before = ids_by_date(news_archive.timeline("Maribel ferry", dates=20))
    after = ids_by_date(news_archive.timeline("Maribel ferry", **{"dates": 4, **edit}))
    assert len(set(before.values())) == len(before) > len(after) >= 3
    assert after.items() <= before.items()


def test_an_events_id_outlasts_the_arrival_of_a_later_report(fresh_archive, write_jsonl):
    before = fresh_archive.timeline("Maribel ferry", dates=20)
    text = "A court convicted captain Dag Holmvik of manslaughter over the ferry Maribel on Monday."
    fresh_archive.ingest(write_jsonl([newsroom.record("a later report", "2020-04-28", text)]))
    after = fresh_archive.timeline("Maribel ferry", dates=20)
    assert after.matched == before.matched + 1
    assert ids_by_date(after)[day_of("verdict")] == ids_by_date(before)[day_of("verdict")]


def test_a_pinned_date_takes_a_report_from_outside_the_story(news_archive):
    timeline = news_archive.timeline("Maribel ferry", dates=3, pins=day_of("outage"))
    assert [entry.sentences[0].text for entry in timeline.entries if entry.pinned] == [text_of("outage")]
    assert (len(timeline.entries), timeline.matched) == (3, len(FERRY))
    assert timeline.notes == ["The story has no report of 14 August 2019, so the archive's nearest is quoted."]


def test_but_not_one_that_the_query_excludes(news_archive):
    timeline = news_archive.timeline("Maribel ferry -dairies", pins=day_of("outage"))
    assert [entry.sentences for entry in timeline.entries if entry.pinned] == [[]]


def test_an_edit_neither_fetches_nor_encodes_again(fresh_archive, monkeypatch):
    calls = []

    def watch(owner, name):
        method = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given: calls.append(name) or method(*given))

    watch(MiniLm, "sentence_vectors")
    watch(type(fresh_archive.store), "best")
    watch(type(fresh_archive.store), "get")
    fresh_archive.timeline("Ilya Brenko", dates=3)
    assert set(calls) == {"sentence_vectors", "best", "get"}
    calls.clear()
    edited = fresh_archive.timeline("Ilya Brenko", dates=5, sentences=2, pins=day_of("portrait"), rejects="2021-01")
    assert "portrait" in quoted(edited)
    assert calls == []
