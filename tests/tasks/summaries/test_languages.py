import io

import docx
import pytest

from indexer.query.parser import parse
from summarizer.encoder.files import MINILM, MULTILINGUAL
from summarizer.timeline.hetertls.network import Network
from tasks.search.stories.question import ask
from tests import abroad, newsroom
from tests.abroad import FERRY, VOLCANO, record
from tests.newsroom import day_of


@pytest.fixture(scope="module")
def mixed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("abroad")
    with abroad.fill(folder / "archive", folder) as filled:
        yield filled


@pytest.fixture
def no_multilingual_model(monkeypatch, tmp_path):
    monkeypatch.setenv(MULTILINGUAL.variable, str(tmp_path))


def story_ids(archive, query):
    found = archive.search(query, match="story", limit=100)
    return {hit.article_id for hit in found.hits[: found.story.articles]}


def quoted(timeline):
    return {entry.date: entry.sentences[0].text for entry in timeline.entries}


@pytest.mark.parametrize(
    ("query", "language", "words"),
    [
        ("Wie kam es zum Untergang der Maribel?", "de", "untergang maribel"),
        ("¿Qué pasó en Valdeluna?", "es", "valdeluna"),
        ("chronologie du naufrage du Maribel", "fr", "naufrage maribel"),
        ("erupción en Valdeluna", "es", "erupcion valdeluna"),
        ("What happened to the Maribel?", "en", "maribel"),
        ("Zandoria war", "en", "zandoria war"),  # A German stop word.
        ("Ilya Brenko dies", "en", "ilya brenko dies"),  # Another.
    ],
)
def test_a_query_needs_no_language(mixed, query, language, words):
    question = ask(mixed.store, query, parse(query))
    assert (question.language.code, question.words) == (language, tuple(words.split()))


def test_a_question_in_a_language_that_the_archive_lacks_finds_its_names(news_archive):
    timeline = news_archive.timeline("chronologie de la crise du Maribel")
    assert day_of("sinking") in quoted(timeline)
    assert timeline.notes == ["The query was read as French. No article is in French, and words are not translated."]
    assert timeline.provenance.encoder == MINILM.name


def test_a_name_finds_its_articles_in_every_language(mixed):
    assert story_ids(mixed, "Dag Holmvik") >= {"verdict", *(f"{code} verdict" for code in FERRY)}
    assert not any("small" in article_id for article_id in story_ids(mixed, "Maribel"))


def test_an_event_told_in_several_languages_is_one_entry(mixed):
    dates = list(quoted(mixed.timeline("Maribel", dates=20)))
    assert {day_of("captain"), day_of("verdict")} <= set(dates)
    assert len({day_of("sinking"), day_of("sinking again")}.intersection(dates)) == 1


def test_a_spanish_story_is_read_by_the_multilingual_model(mixed):
    timeline = mixed.timeline("¿Qué pasó con el volcán Tajuna?", dates=10)
    assert quoted(timeline) == VOLCANO
    assert timeline.provenance.encoder == MULTILINGUAL.name
    assert timeline.story.words == ["volcán", "Tajuna"]
    assert "erupción" in timeline.story.terms


def test_without_that_model_it_is_told_from_words_alone(mixed, no_multilingual_model):
    timeline = mixed.timeline("volcán Tajuna", dates=10)
    assert quoted(timeline) == VOLCANO
    assert "words alone" in timeline.notes[0] and MULTILINGUAL.name in timeline.notes[0]
    assert timeline.provenance.encoder is None


def test_a_few_foreign_articles_join_an_english_story_and_need_no_other_model(tmp_path, no_multilingual_model):
    strays = [record("verdict", day_of("verdict"), FERRY[code]["verdict"], code) for code in ("de", "es")]
    with newsroom.fill(tmp_path / "archive", tmp_path, [*newsroom.records(), *strays]) as archive:
        timeline = archive.timeline("Maribel")
        assert (timeline.notes, timeline.provenance.encoder) == ([], MINILM.name)
        assert story_ids(archive, "Maribel") >= {"de verdict", "es verdict"}


def test_a_german_noun_is_no_name(mixed, no_multilingual_model):
    assert "Kapitän" in mixed.timeline("Fähre Maribel language:de").story.terms


@pytest.mark.parametrize("method", ["hetertls", "datewise"])
def test_an_exact_timeline_matches_other_forms_of_a_word_and_needs_no_model(mixed, no_multilingual_model, method):
    timeline = mixed.timeline("Fähren", match="exact", method=method, dates=10)
    assert quoted(timeline) == {day_of(item): text for item, text in FERRY["de"].items()}
    assert not any("model" in note for note in timeline.notes)


@pytest.mark.parametrize(("query", "is_corrected"), [("ferry", True), ("Fähren", False)])
def test_english_word_vectors_correct_only_an_english_timeline(mixed, monkeypatch, query, is_corrected):
    score, given = Network.score, []
    monkeypatch.setattr(Network, "score", lambda *arguments: given.append(arguments[-1]) or score(*arguments))
    assert mixed.timeline(query, match="exact").entries
    assert [states is not None for states in given] == [is_corrected]


def test_similar_articles_are_those_on_the_same_story(mixed, no_multilingual_model):
    assert mixed.more_like("es 2021-09-19", limit=1).hits[0].article_id.removeprefix("es ") in VOLCANO


def test_quotations_say_their_language(mixed):
    timeline = mixed.timeline("Tajuna", method="datewise", match="exact")
    assert '<blockquote lang="es" dir="auto">' in timeline.export("html")
    assert '<span lang=\\"es\\" dir=\\"auto\\">' in timeline.export("timelinejs")
    assert docx.Document(io.BytesIO(timeline.export("docx"))).element.xpath("//w:lang/@w:val")[0] == "es"


def test_sides_in_two_languages_are_said_to_be(mixed):
    comparison = mixed.compare("language:es", "language:de")
    assert any("mostly in Spanish and in German" in note for note in comparison.notes)
    assert not any(side.events for side in comparison.sides)
    shown = {word for side in comparison.sides for theme in side.themes for word in theme.words}
    assert "panaderos" in shown and shown.isdisjoint({"los", "del", "der", "ein"})


def test_a_language_with_no_folder_is_quoted_with_a_note(archive, write_jsonl, no_multilingual_model):
    texts = {
        "2020-07-02": "长江洪水冲毁了江边的三座大桥，两万名居民被迫撤离。",
        "2020-07-20": "长江洪水开始消退，居民陆续返回被淹的村庄。",
    }
    archive.ingest(write_jsonl([record(day, day, text, "zh") for day, text in texts.items()]))
    for match in ("story", "exact"):
        timeline = archive.timeline("洪水", match=match)
        assert quoted(timeline) == texts
        assert timeline.notes[0].startswith("Chinese is read only in part")


def test_a_date_that_is_added_to_saved_work_gets_its_sentence(mixed, no_multilingual_model):
    saved = mixed.timeline("¿Qué pasó con el volcán Tajuna?", method="datewise", rejects="2021-10-14", save="Volcán")
    assert quoted(mixed.saved.edit(saved.saved_id, add="2021-10-14"))["2021-10-14"] == VOLCANO["2021-10-14"]
