"""An article's language comes from its file, from the user or from its text, and says how the article is read."""

from dataclasses import replace

from indexer.analysis import analyse
from indexer.detector import Detector
from indexer.query.parser import parse
from indexer.records import Article
from indexer.undo import undo
from tests.indexer.stores.made_up import ingest, stored
from timeloom import Archive

GERMAN = Article("Am 14. Juli 2021 hat die Flut viele Häuser im Tal zerstört.", "flut")
ENGLISH = Article("The river rose in the night, and the town was flooded.", "flood")
SHORT = Article("Ahrweiler, 14. Juli", "short")


def languages(store):
    return {indexed.article.id: indexed.article.language for indexed in stored(store)}


def is_read_in_its_language(store):
    return all(indexed.sentences == analyse(indexed.article, "rules").sentences for indexed in stored(store))


def test_a_short_text_takes_the_main_language_of_its_ingest_or_of_the_archive(store):
    ingest(store, SHORT, ENGLISH, GERMAN, replace(GERMAN, id="given", language="lb"), replace(GERMAN, id="again"))
    ingest(store, Article("Bonn", "later"))
    assert languages(store) == {"short": "de", "flood": "en", "flut": "de", "given": "lb", "again": "de", "later": "de"}
    assert store.languages() == ["de", "en", "lb"]
    assert [len(indexed.sentences) for indexed in store.get(["flut"])] == [1]


def test_a_whole_export_outweighs_the_archive(archive):
    ingest(archive.store, *(replace(ENGLISH, id=str(number)) for number in range(60)))
    for count, main in ((3, "en"), (30, "de")):
        assert next(Detector(archive.store).with_languages([SHORT, *[GERMAN] * count])).language == main


def test_with_nothing_to_go_by_it_is_english():
    assert [article.language for article in Detector().with_languages([SHORT])] == ["en"]


def test_a_given_language_replaces_a_detected_one_until_it_is_undone(store):
    ingest(store, GERMAN)
    before, revision = stored(store), store.revision()
    assert ingest(store, GERMAN).present == 1 and store.revision() == revision

    mistaken = ingest(store, replace(GERMAN, language="en"))
    ingest(store, GERMAN)
    assert languages(store) == {"flut": "en"} and is_read_in_its_language(store)
    assert stored(store)[0].sentences != before[0].sentences and not store.count(parse("Haus"))

    undo(store, mistaken.id, "rules", lambda _: None)
    assert stored(store) == before and store.count(parse("Haus")) == 1


def test_a_later_version_keeps_the_language_that_was_given(archive):
    ingest(archive.store, replace(GERMAN, language="en"))
    assert ingest(archive.store, replace(GERMAN, text=GERMAN.text.replace("viele", "hundert"))).corrected == 1
    assert languages(archive.store) == {"flut": "en"} and is_read_in_its_language(archive.store)


def test_reindex_detects_for_articles_that_have_none(store):
    store.insert([analyse(article, "rules") for article in (GERMAN, replace(ENGLISH, language="fr"))])
    assert not store.count(parse("Haus"))
    with Archive(store.location) as archive:
        archive.reindex()
    assert languages(store) == {"flut": "de", "flood": "fr"} and is_read_in_its_language(store)
    assert store.ids(parse("Haus")) == ["flut"]
