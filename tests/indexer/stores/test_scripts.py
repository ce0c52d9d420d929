"""In every script, a query finds its own word and not one that differs by a mark."""

import contextlib

import pytest

from indexer.query.habits import habits
from indexer.query.highlight import matches
from indexer.query.parser import parse
from indexer.stores import open_store
from tests.indexer.stores.made_up import article

TEXTS = {
    "hi-day": "आज का दिन अच्छा है। दिल्ली में बारिश हुई।",
    "hi-gift": "उसने मंदिर को दान दिया।",
    "bn-time": "কাল বৃষ্টি হবে।",
    "bn-tap": "কল থেকে জল পড়ে।",
    "th-news": "เขาอ่านข่าวทุกวันในกรุงเทพ",
    "th-rice": "เขากินข้าวจนเมา",
    "km": "ខ្ញុំរស់នៅភ្នំពេញ",
    "ar": "كَتَبَ أَحْمَدُ رسالة في ٢٠٢١",
    "he": 'דובר צה"ל אמר שָׁלוֹם',
    "el": "Η ΟΔΟΣ για την Αθήνα",
    "ru-war": "Это война, а ёлка там.",
    "ru-warrior": "Это воина книги.",
    "ja-key": "かぎを東京大学で見た。",
    "ja-oyster": "かきを京都で食べた。",
    "zh": "北京发生地震。",
    "ko": "어제 서울에서 지진이 있었다.",
}
# A query, the article that it finds, and what it marks there.
CASES = [
    ("दिन", "hi-day", "दिन"),
    ("दान", "hi-gift", "दान"),
    ("=दिन", "hi-day", "दिन"),
    ('"दिन अच्छा"', "hi-day", "दिन अच्छा"),
    ("दिल्*", "hi-day", "दिल्ली"),
    ("द?न -मंदिर", "hi-day", "दिन"),
    ("*ल्ली", "hi-day", "दिल्ली"),
    ('"को दा*"', "hi-gift", "को दान"),
    ("दिल्ला~1", "hi-day", "दिल्ली"),
    ("बारिश w/1 दिल्ली", "hi-day", "दिल्ली बारिश"),
    ("बारिश w/0 दिल्ली", "", ""),
    ("কাল", "bn-time", "কাল"),
    ("কল", "bn-tap", "কল"),
    ("বৃ*ি", "bn-time", "বৃষ্টি"),
    ("ข่าว", "th-news", "ข่าว"),
    ("ข้าว~", "th-rice", "ข้าว"),
    ("มา", "", ""),
    ("กรุง*", "th-news", "กรุง"),
    ("ข่าว w/9 กรุงเทพ", "th-news", "ข่าว กรุงเทพ"),
    ("ភ្នំពេញ", "km", "ភ្នំពេញ"),
    ('"كتب احمد"', "ar", "كَتَبَ أَحْمَدُ"),
    ("رِسَا* 2021", "ar", "رسالة ٢٠٢١"),
    ("שלום", "he", "שָׁלוֹם"),
    ('צה"ל', "he", 'צה"ל'),
    ('"דובר צה"ל"', "he", 'דובר צה"ל'),
    ("οδός αθην*", "el", "ΟΔΟΣ Αθήνα"),
    ("ВОЙНА елка", "ru-war", "война ёлка"),
    ("воина", "ru-warrior", "воина"),
    ("„это воина“", "ru-warrior", "Это воина"),
    ("это -„это воина“", "ru-war", "Это"),
    ("かぎ", "ja-key", "かぎ"),
    ("かき", "ja-oyster", "かき"),
    ("京都", "ja-oyster", "京都"),
    ("地震 w/2 北京", "zh", "北京 地震"),
    ("서울", "ko", "서울"),
    ("소울", "", ""),
]


@pytest.fixture(scope="module")
def filled(new_location):
    with contextlib.closing(open_store(new_location(), create=True)) as store:
        store.insert([article(id_, text, language=id_[:2]) for id_, text in TEXTS.items()])
        yield store


def test_a_query_finds_its_own_word_only(filled):
    expected = {query: id_ for query, id_, _ in CASES}
    assert {query: " ".join(filled.ids(parse(query))) for query in expected} == expected


def test_whole_words_are_marked():
    def marked(query, id_):
        return " ".join(TEXTS[id_][start:end] for start, end in matches(parse(query), TEXTS[id_], id_[:2]))

    found = [case for case in CASES if case[1]]
    assert [(query, id_, marked(query, id_)) for query, id_, _ in found] == found


def test_a_wildcard_among_unspaced_characters_gets_a_note():
    (fix,) = habits("東京*大学", (), is_story=False)
    assert fix[:3] == (2, 3, " NEAR/3 ")
