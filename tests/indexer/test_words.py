import random

import pytest

from indexer.languages import DEFAULT, stem, stems
from indexer.words import fold, located_words, words


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Wałęsa, Ærø and İSTANBUL", "walesa aero and istanbul"),
        ("Straße ΟΔΌΣ Cafe\u0301 ﬁne co\xadoperate", "strasse οδοσ cafe fine cooperate"),
        ("9/11, COVID-19 and snake_case", "9 11 covid 19 and snake case"),
        ("O'Brien's and Chile’s miners' U.S.'s", "o brien and chile miners u s"),
        ("BP 's well -LRB- AP -RRB-", "bp well ap"),
        ("Maʿad of Hawaiʻi ʿ", "maad of hawaii"),
        ("Windows™ 95", "windows 95"),
        ("東京2020", "東 京 2020"),
        ("... — !", ""),
        ("आज का दिन। हिन्दी में ज़मीन, बड़ा २०२१", "आज का दिन हिन्दी में जमीन बड़ा 2021"),
        ("NASAने काNASA क्\u200dष", "nasa ने का nasa क्ष"),
        ("বাংলাদেশের মানুষ", "বাংলাদেশের মানুষ"),
        ("கொ\u0bb4\u0bc1ம்பு க\u0bc6\u0bbe", "கொழும்பு கொ"),
        ("ข่าวน้ำท่วมเมือง๒๕", "ข่า ว น้\u0e4dา ท่ ว ม เมื อ ง 25"),
        ("ເມືອງລາວ ភ្នំពេញ မန္တလေး", "ເມື ອ ງ ລາ ວ ភ្នំ ពេ ញ မ န္တ လေး"),
        ("كَتَبَ أحمـــد، ٢٠٢١ ایران", "كتب احمد 2021 ايران"),
        ("שָׁלוֹם בית־ספר", "שלום בית ספר"),
        ("Мой за\u0301мок, ёлка, Київ, мои\u0306", "мой замок елка київ мой"),
        ("かぎ・ｶﾞｽ か\u3099 人々 𠮷", "か ぎ ガ ス が 人 々 𠮷"),
        ("서울에서 IBM의 \u1112\u1161\u11ab", "서 울 에 서 ibm 의 한"),
    ],
)
def test_words_are_folded_and_punctuation_only_separates_them(text, expected):
    assert words(text) == expected.split()
    assert [word for _, word in located_words(text)] == expected.split()


def test_a_very_long_word_is_cut_into_pieces():
    assert list(map(len, words("a" * 130))) == list(map(len, words("é" * 130))) == [64, 64, 2]


def test_forms_of_a_word_share_a_stem():
    assert len(set(stems("elect elects elected Elections"))) == 1
    assert stem("does") in DEFAULT.stop_stems
    assert stem("mine") not in DEFAULT.stop_stems


def test_a_located_word_is_where_it_was_written():
    text = "Piñera's -LRB- Cafe\u0301 -RRB-"
    assert [text[start:end] for (start, end), _ in located_words(text)] == ["Piñera", "Cafe\u0301"]


def test_locating_finds_the_words_that_are_indexed():
    pieces = [
        " ",
        " ",
        ".",
        "-",
        "_",
        "'",
        "’s ",
        "'s ",
        "'S.",
        "-LRB-",
        "s",
        "Mine",
        "é",
        "e\u0301",
        "ß",
        "東",
        "7",
        "™",
        *("दि", "क्", "१", "เก่", "น้ำ", "서", "й", "بَ"),
    ]
    generator = random.Random(2)
    for _ in range(3000):
        text = "x" + "".join(generator.choices(pieces, k=8)).replace("™'", "").replace("™’", "")
        assert [word for _, word in located_words(text)] == words(text), text


def test_a_long_run_is_not_cut_between_a_letter_and_its_mark():
    assert words("あ" + "か\u3099" * 100) == ["あ", *"が" * 100]


def test_folding_twice_changes_nothing_more():
    text = " ".join(map(chr, range(0x20, 0x3400)))
    assert fold(fold(text)) == fold(text)


def test_a_pile_of_accents_is_folded_away():
    """In quadratic time, this would take minutes."""
    assert words("a" + "\u0301\u0316" * 500_000) == ["a"]
