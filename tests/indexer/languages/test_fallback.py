import pytest

from indexer.languages import DEFAULT, for_code, note_on
from indexer.languages.protocol import Entity
from indexer.records import NameMention
from summarizer.evidence.quotability import faults

UNKNOWN = for_code("lb")


def test_a_code_gives_its_folder_or_else_the_fallback():
    assert for_code("en") is DEFAULT
    assert DEFAULT.stems("Elections") == ["elect"]
    assert (UNKNOWN.code, UNKNOWN.stems("Elections Häuser")) == ("lb", ["elections", "hauser"])


def test_a_language_without_a_folder_is_stemmed_if_snowball_knows_it():
    assert for_code("nl").stems("verkiezingen") == for_code("nl").stems("verkiezing")


@pytest.mark.parametrize(
    ("code", "forms"),
    [
        ("cs", "žena ženách ženám"),
        ("hu", "ház házból házról"),
        ("lt", "namas namų namuose"),
        ("pl", "dokument dokumentów dokumentami"),
        ("ro", "universitate universității"),
        ("tr", "kapı kapıdan kapının"),
        ("ru", "новый новая новой"),
        ("el", "δρόμος ΔΡΟΜΟΙ"),
        ("ar", "كِتَاب الكتاب"),
        ("hi", "लड़का लड़कों"),
    ],
)
def test_an_ending_is_known_though_its_accents_are_folded(code, forms):
    assert len(set(for_code(code).stems(forms))) == 1


def test_a_note_says_what_is_missing():
    assert note_on(DEFAULT) is None
    assert note_on(for_code("de")) is None
    assert note_on(for_code("nl")).startswith("Dutch is read only in part")
    assert "word endings" not in note_on(for_code("nl"))
    assert "word endings" in note_on(for_code("th"))


@pytest.mark.parametrize(
    "sentences",
    [
        ["Am 14. Juli 2021 kam die Flut.", "Wer warnte?", "J. Weber half bis 2022.", "Ende"],
        ["Il a dit «non.»", "Puis il est parti."],
        ["東京で地震があった。", "電車が止まった。"],
        [],
    ],
)
@pytest.mark.parametrize("gap", [" ", " \n\n"])
def test_punctuation_and_line_ends_split_sentences(sentences, gap):
    text = f" {gap.join(sentences)} "
    assert [text[start:end] for start, end in UNKNOWN.split_sentences(text)] == sentences


def test_names_come_only_from_a_tagger():
    text = "Angela  Merkel kam."
    sentences = UNKNOWN.split_sentences(text)
    assert UNKNOWN.names.find(text, sentences, "") == ()
    found = UNKNOWN.names.find(text, sentences, "", lambda *_: [Entity(0, 14, "person")])
    assert found == (NameMention(0, 14, "Angela Merkel", "person"),)


def test_english_words_are_not_held_against_another_language():
    sentence = "So viele Menschen kamen noch nie in die Stadt."
    assert faults(sentence, DEFAULT)
    assert not faults(sentence, UNKNOWN)
    assert faults("So viele Menschen", UNKNOWN)
