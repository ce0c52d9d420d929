import pytest

from tasks.search.hits import NO_WORDS
from tasks.search.stories import feedback, members
from tasks.search.stories.story import find_story
from tests import newsroom
from tests.newsroom import DISSIDENT, ELECTIONS, FERRY, TARIFFS
from timeloom import Archive, InputError


def search(archive, query, **options):
    return archive.search(query, match="story", limit=None, **options)


def ids_of(found):
    return [hit.article_id for hit in found.hits]


def members_of(archive, query, **options):
    found = search(archive, query, **options)
    return set(ids_of(found)[: found.story.articles])


@pytest.mark.parametrize(
    ("query", "items"),
    [
        ("Brenko", DISSIDENT),
        ("What happened to Ilya Brenko?", DISSIDENT),
        ("Brenko's story", DISSIDENT),
        ("Brenko timeline", DISSIDENT),
        ("Maribel ferry disaster", FERRY),
        ("US tariffs", TARIFFS),
    ],
)
def test_plain_words_find_their_story_and_nothing_else(news_archive, query, items):
    assert members_of(news_archive, query) == items.keys()


def test_an_article_with_no_word_of_the_query_joins_by_feedback(news_archive):
    assert "colony" not in ids_of(news_archive.search("Ilya OR Brenko", limit=None))
    assert "colony" in members_of(news_archive, "Ilya Brenko")


@pytest.mark.parametrize(("when", "year"), [("2015", "2015"), ("2019", "2019"), ("June 2019", "2019")])
def test_a_year_that_no_article_names_puts_its_own_first(news_archive, when, year):
    found = search(news_archive, f"Zandoria election {when}")
    assert set(ids_of(found)[:2]) == {item for item in ELECTIONS if year in item}
    assert found.story.start[:4] == found.story.end[:4] == year


@pytest.mark.parametrize("condition", ["source:Wire", "published:2023", "-Korsk", '-"penal colony"', "-id:death"])
def test_filters_and_exclusions_bind_related_articles_too(news_archive, condition):
    allowed = set(ids_of(news_archive.search(condition, limit=None)))
    found = set(ids_of(search(news_archive, f"Ilya Brenko {condition}")))
    assert (DISSIDENT.keys() - {"colony"}) & allowed <= found <= allowed
    assert DISSIDENT.keys() - allowed


def test_the_reading_gives_words_names_terms_and_period(news_archive):
    reading = search(news_archive, "What happened to Brenko?").story
    assert reading.words == ["brenko"]
    assert {"Ilya Brenko", "Velgrad", "Tarnovia"} <= set(reading.names)
    assert {"opposition", "penal"} <= set(reading.terms)
    assert (reading.start, reading.end) == (newsroom.day_of("arrest"), newsroom.day_of("portrait"))
    assert (reading.articles, reading.suggestion) == (len(DISSIDENT), None)


def test_dropped_terms_leave_the_reading_and_take_their_articles_along(news_archive):
    dropped = ["Korsk", "penal colony", "Tarnovia", "opposition leader", "Velgrad"]
    found = search(news_archive, "Brenko", drop_terms=dropped)
    assert set(" ".join([*found.story.names, *found.story.terms]).split()).isdisjoint(" ".join(dropped).split())
    assert members_of(news_archive, "Brenko", drop_terms=dropped) == DISSIDENT.keys() - {"colony"}


def test_a_dropped_article_is_not_even_related(news_archive):
    found = search(news_archive, "Brenko", drop_articles=["funeral", "no such article"])
    assert DISSIDENT.keys() - set(ids_of(found)) == {"funeral"}


def test_a_drop_that_cannot_work_is_an_error(news_archive):
    with pytest.raises(InputError, match="no word is left of Brenko"):
        search(news_archive, "Brenko", drop_terms="brenko")
    with pytest.raises(InputError, match="Only a story can drop"):
        news_archive.search("Brenko", drop_articles="funeral")


def test_a_story_that_the_archive_lacks_has_no_articles_and_a_suggestion(news_archive):
    found = search(news_archive, "Zandoria volcano eruption")
    assert (found.story.articles, found.story.suggestion) == (0, "zandoria")
    assert found.notes[0].startswith("The archive has little on Zandoria volcano eruption")


def test_words_that_no_article_has_find_nothing(news_archive):
    found = search(news_archive, "xylophone smuggling")
    assert (found.total, found.hits, found.story) == (0, [], None)


def test_a_query_with_no_words_is_matched_exactly_with_a_note(news_archive):
    found = search(news_archive, "source:Wire")
    assert (found.hits, found.notes) == (news_archive.search("source:Wire", limit=None).hits, [NO_WORDS])


def test_without_the_model_words_alone_find_it(news_archive, no_model):
    assert members_of(news_archive, "Maribel ferry") == FERRY.keys()
    assert "words alone" in search(news_archive, "Maribel ferry").notes[0]


def test_pages_and_the_order_by_date(news_archive):
    whole = ids_of(search(news_archive, "Brenko"))
    assert ids_of(news_archive.search("Brenko", match="story", limit=3, offset=2)) == whole[2:5]
    assert ids_of(search(news_archive, "Brenko", oldest_first=True)) == list(DISSIDENT)
    assert ids_of(search(news_archive, "Brenko", sort="date")) == list(reversed(DISSIDENT))


def test_a_story_is_kept_until_the_archive_changes(tmp_path, write_jsonl):
    with newsroom.fill(tmp_path / "archive", tmp_path) as archive:
        assert find_story(archive.store, "Brenko") is find_story(archive.store, "Brenko")
        archive.ingest(write_jsonl([newsroom.record("book", "2023-10-22", "A memoir by Ilya Brenko is published.")]))
        assert "book" in members_of(archive, "Brenko")
        archive.remove("id:funeral")
        assert members_of(archive, "Brenko") == DISSIDENT.keys() - {"funeral"} | {"book"}


def test_a_story_that_outgrows_what_is_read_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(members, "MOST_READ", 3)
    with newsroom.fill(tmp_path / "archive", tmp_path) as archive:
        assert "Take it a range at a time" in search(archive, "Brenko").notes[0]


@pytest.mark.parametrize("others", [0, 40])
def test_a_story_that_outlasts_the_first_batches_is_read_to_its_end(tmp_path, write_jsonl, monkeypatch, others):
    monkeypatch.setattr(feedback, "_FIRST_CANDIDATES", 10)
    monkeypatch.setattr(members, "_BATCH_SIZES", (2, 4))
    own = {f"flood-{n}": f"Floods on the Varna river force {n + 20} families from their homes." for n in range(45)}
    rest = {f"opera-{n}": f"A new opera with {n + 2} acts opens in a hall by the river." for n in range(others)}
    with Archive(tmp_path / "archive") as archive:
        archive.ingest(write_jsonl([newsroom.record(id_, "2021-05-03", text) for id_, text in (own | rest).items()]))
        found = search(archive, "Varna river floods")
    assert sorted(ids_of(found)[: found.story.articles]) == sorted(own)
