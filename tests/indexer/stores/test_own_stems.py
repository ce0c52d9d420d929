"""An article is stemmed by its own language, and a query needs none."""

import contextlib

import pytest

from indexer.languages.index_stems import index_stem
from indexer.query.highlight import matches
from indexer.query.parser import parse
from indexer.query.tree import Everything
from indexer.stores import open_store
from tasks.search.ranking import by_relevance
from tests.indexer.stores.made_up import article

ARTICLES = [
    article("de", "Viele alte Häuser am Fluss brannten. Striking!", title="Schulen geschlossen", language="de"),
    article("de2", "Das Haus der Häuser, und noch ein Haus.", language="de"),
    article("en", "Kaspar Hauser was striking.", language="en"),
    article("es", "Las elecciones generales.", language="es"),
    article("fr", "Elles sont arrêtées près des chevaux.", language="fr"),
    article("ru", "Сторонники новой реформы.", language="ru"),
    article("none", "Die Häuser."),
]


@pytest.fixture(scope="module")
def mixed(new_location):
    with contextlib.closing(open_store(new_location(), create=True)) as store:
        store.insert(ARTICLES)
        yield store


def test_every_kind_of_query_finds_the_forms_of_a_word(mixed):
    expected = {
        "Haus": "de de2",
        "Häuser": "de de2 en none",
        "=Haus": "de2",
        "strike": "de en",
        "title:Schule": "de",
        "title:Haus": "",
        '"altes Haus"': "de",
        '"Haus altes"': "",
        '"al?e Haus"': "de",
        "Haus w/1 Flüsse": "de",
        "Haus w/0 Flüsse": "",
        "(Haus OR Boot) w/2 flu*": "de",
        "Haus w/1 Häusern": "de2",
        '"Flüsse Haus alt"~1': "de",
        "Schule w/99 Haus": "",
        "Häuser -Fluss -Kaspar": "de2 none",
        "viele -Haus": "",
        '"elección general" OR eleccion': "es",
        "arrêter cheval": "fr",
        "arreter language:French": "fr",
        '"новая реформа"': "ru",
    }
    assert {text: " ".join(mixed.ids(parse(text))) for text in expected} == expected


def test_a_languages_stems_are_counted_and_ranked(mixed):
    haus, elsewhere = index_stem("haus", "de"), index_stem("haus", "fr")
    assert mixed.frequencies([haus, elsewhere, "haus"]) == {haus: 2, elsewhere: 0, "haus": 1}
    assert mixed.best({haus: 1, index_stem("schule", "de"): 1}, Everything(), 5) == ["de", "de2"]
    assert by_relevance(mixed, parse("Hauses"), None) == ["de2", "de"]


def test_the_forms_are_marked_in_their_own_language_only():
    assert matches(parse('"altes Haus"'), "Die alten Häuser", "de") == [(4, 16)]
    assert matches(parse("Haus"), "Kaspar Hauser", "en") == []


def test_a_removed_or_rebuilt_article_leaves_no_stems_behind(store):
    store.insert(ARTICLES)
    assert store.remove(parse("Flüsse")) == 1
    assert store.frequencies([haus := index_stem("haus", "de")]) == {haus: 1}
    store.rebuild_word_index(lambda _: None)
    assert store.ids(parse("Hause")) == ["de2"]
