import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from indexer.languages import for_code
from indexer.languages.protocol import Entity, NameUse

# Each name is in brackets, with what it stands for where that is not what is written.
CASES = [
    ("de", "Die Regierung hat dem Land nach der Flut Geld und Hilfe für den Wiederaufbau zugesagt."),
    ("de", "Gestern gab Bundeskanzlerin [Angela Merkel] Journalisten Auskunft. [Merkels=Angela Merkel] Amt schwieg."),
    ("de", "[Ursula von der Leyen] traf Kanzler [Kohl]. Dann reiste [von der Leyen=Ursula von der Leyen] ab."),
    ("de", "[Joschka Fischer] sprach. Dann dankte [Fischer=Joschka Fischer] dem Fischer für den Fang."),
    ("de", "Der [SPD]-Chef lobte [Frankreichs=Frankreich] Präsidenten und [US=USA]-Außenminister [Blinken]."),
    ("de", "Er kam von der [Europäischen Union=Europäische Union] zum Haus des [Bundestages=Bundestag]."),
    ("de", "Sie sprach im [Statistischen Bundesamt=Statistisches Bundesamt] und an der [Universität Wien]."),
    ("de", "Das [Amt für Wohnen und Bauen] ([AWB=Amt für Wohnen und Bauen]) hilft Mietern in [Ahrweiler]."),
    ("de", "Weil der Kanzler Maßnahmen wollte, rief die Berliner Polizei [Olaf Scholz] von der [SPD] an."),
    ("de", "Neue Regeln gelten ab dem 1. August für die [Trumpf GmbH=Trumpf] und für [Otto von Bismarck]."),
    ("de", "Man sprach über [Selenskyjs=Selenskyj] Besuch und über [Serena Williams]."),
    ("fr", "L'[Ukraine] et l’[Union européenne] saluent le général [de Gaulle=De Gaulle]. Aujourd'hui, il pleut."),
    ("fr", "M. [Dominique de Villepin] a vu [Marine Le Pen]. [Le Pen=Marine Le Pen] a ri, selon l'[AFP]."),
    ("fr", "Le ministre de l'Intérieur [Jean-Luc Roy] saisit le [Conseil constitutionnel]. Les Français attendent."),
    (
        "fr",
        "Le député des [Vosges] [Anne MOREL=Anne Morel] va aux [Etats-Unis=États-Unis] avec [Luc Dax] de [Thales].",
    ),
    ("fr", "Le Ministre [Paul Morel] Appelle À La Prudence En [Italie]"),
    ("es", "Fuentes del Gobierno citan a [Enrique Peña Nieto]. Después, [Peña=Enrique Peña Nieto] fue a [El Cairo]."),
    ("es", "Habló el [Ministerio de Salud y Familia] de [Perú] con [EE. UU.=Estados Unidos] y [Bachar al Asad]."),
    ("es", "[Gadafi] acusa a la [ONU=Naciones Unidas]. ¿Protestas en la [Universidad de Chile]? NO HAY PAZ."),
    ("it", "Il presidente del Consiglio [Massimo D'Alema] parla dell'[Italia]. [D'Alema=Massimo D'Alema] tace."),
    ("it", "Dall'[Ue=Unione europea] un no al Governo [Draghi] e alla [Corte costituzionale]."),
    ("pt", "O presidente [Luiz Inácio Lula da Silva] foi ao [Rio de Janeiro]. [Lula=Luiz Inácio Lula da Silva] falou."),
    ("pt", "Segundo [Marcelo Rebelo de Sousa], a [Câmara dos Deputados] do [Brasil] ouviu [Ana Luz] e [Rui Sá]."),
]
_MARKED = re.compile(r"\[([^]=]+)(?:=([^]]+))?\]")


def found(code, text, title="", tagger=None):
    language = for_code(code)
    mentions = language.names.find(text, language.split_sentences(text), title, tagger)
    return [(text[start:end], name) for start, end, name, _ in mentions]


@pytest.mark.parametrize(("code", "marked"), CASES)
def test_the_marked_names_are_found_and_no_others(code, marked):
    expected = [(written.rstrip("."), name or written) for written, name in _MARKED.findall(marked)]
    assert found(code, _MARKED.sub(r"\1", marked)) == expected


def test_a_name_that_only_the_title_has_is_kept():
    assert found("de", "Das Treffen dauerte lange.", "Scholz besucht Kiew") == [("", "Scholz"), ("", "Kiew")]


def test_a_taggers_names_lose_their_titles_and_genitives():
    text = "Kanzlerin Angela Merkel kam. Merkels Rede blieb kurz."
    entities = [Entity(0, 23, "person"), Entity(29, 36, "person")]
    assert [name for _, name in found("de", text, tagger=lambda *_: entities)] == ["Angela Merkel"] * 2


@pytest.mark.parametrize(
    ("code", "before", "name", "kind"),
    [
        ("de", "", "Annalena Baerbock", "person"),
        ("de", "sagte Finanzminister ", "Lindner", "person"),
        ("de", "Regen in ", "Ahrweiler", "place"),
        ("de", "", "Landgericht München", "organisation"),
        ("de", "der Autokonzern ", "Stellantis", "organisation"),
        ("de", "", "Zweiter Weltkrieg", None),
        ("fr", "", "De Gaulle", "person"),
        ("fr", "", "États-Unis", "place"),
        ("es", "el presidente sirio ", "Asad", "person"),
        ("es", "la ciudad de ", "Deraa", "place"),
        ("it", "", "Corte costituzionale", "organisation"),
        ("pt", "", "Lula da Silva", "person"),
    ],
)
def test_types(code, before, name, kind):
    assert for_code(code).names.type_of(name, [NameUse(before, name, ".")]) == kind


def test_a_typed_name_is_known_in_any_form():
    names = for_code("de").names
    assert names.known_name("vereinten nationen") == names.known_name("uno") == "Vereinte Nationen"
    assert names.without_title("Bundeskanzlerin Dr. Angela Merkel") == "Angela Merkel"
    assert names.are_variants("Wolodymyr Selenskyj", "Wolodimir Selenskij")


_PIECES = "Der der von für und de d' L' al- Anna Kanzler Bank USA Rote s - . , ( ) II & Le Pen X".split()  # noqa: SIM905


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.sampled_from(["de", "fr"]), st.lists(st.sampled_from([*_PIECES, *" " * 12, "\n"]), max_size=16).map("".join))
def test_mentions_are_in_order_and_apart(code, text):
    language, reached = for_code(code), 0
    for start, end, name, _ in language.names.find(text, language.split_sentences(text), ""):
        assert reached <= start < end <= len(text)
        assert name == name.strip() != ""
        reached = end
