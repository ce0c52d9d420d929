import pytest

from indexer.analysis import analyse
from indexer.periods import Period
from indexer.records import Article
from summarizer.evidence.boilerplate import without_boilerplate

NEWS = [f"The council met in {town}. It set a new tax on {goods}." for town, goods in zip(
    ["Ashby", "Brill", "Corvale", "Dunmere", "Elstow"], ["salt", "wool", "tin", "rye", "ink"], strict=True
)]  # fmt: skip
FOOTER = "Maud Ferris founded the paper on 3 May 1901."


def articles(texts, days=("2019-03-01", "2019-04-01", "2019-05-01", "2019-06-01", "2019-07-01"), sources=None):
    fields = zip(texts, days, sources or ["Courier"] * len(texts), strict=False)
    return [analyse(Article(text, published=Period.parse(day), source=source), "rules") for text, day, source in fields]


def left(indexed):
    return [" ".join(one.article.text[slice(*span)] for span in one.sentences) for one in without_boilerplate(indexed)]


def test_what_a_source_repeats_goes_with_its_dates_and_names_and_the_text_stays():
    given = articles([f"{news} {FOOTER}" for news in NEWS[:3]])
    assert left(given) == NEWS[:3]
    for before, after in zip(given, without_boilerplate(given), strict=True):
        assert after.article == before.article
        assert (len(before.dates), after.dates) == (1, ())
        assert {name.name for name in before.names} - {name.name for name in after.names} == {"Maud Ferris"}


def test_what_several_sources_say_stays():
    texts = [f"{news} {FOOTER}" for news in NEWS[:3]]
    assert left(articles(texts, sources=["Courier", "Post", "Wire"])) == texts


def test_a_running_story_may_repeat_itself_a_little():
    texts = [f"{news} {FOOTER}" for news in NEWS]
    assert left(articles(texts, ["2019-03-01"] * 4)) == texts[:4]
    assert left(articles(texts, ["2019-03-01"] * 5)) == NEWS


def test_background_that_recalls_a_day_of_the_story_stays():
    texts = [f"{news} The old council fell on 1 March 2019." for news in NEWS]
    assert left(articles(texts)) == texts


def test_a_reprint_is_not_emptied():
    assert left(articles([NEWS[0]] * 5)) == [NEWS[0]] * 5


def test_a_gallery_goes_with_the_sentences_between_its_captions():
    gallery = " ".join(f"Hide Caption {n} of 3 The mayor opens bridge {n}. He wore hat number {n}." for n in (1, 2, 3))
    assert left(articles([f"{NEWS[0]}\n\n{gallery}"])) == NEWS[:1]


def test_a_long_footer_does_not_make_a_reprint():
    leads = [news.split(". ")[0] + "." for news in NEWS]
    assert left(articles([f"{lead} {FOOTER} It is printed daily. It costs a penny." for lead in leads])) == leads


@pytest.mark.parametrize(
    "line",
    [
        "The Courier's Ann Lee and Tom Ross contributed to this report.",
        "CLICK HERE TO GET THE COURIER APP",
        "Follow Ann Lee on Twitter.",
        "JUST WATCHED The mayor on taxes Replay More Videos",
        "The mayor waves to a crowd. (AP Photo/Ann Lee)",
        "The mayor waves to a crowd. (Ann Lee/Reuters)",
        "The mayor speaks at a hearing in Ashby, May 3, 2019.",
        "The mayor and his brother pose in 2009.",
        "Photo: the town hall in winter.",
        "thumb|200px|The town hall",
        "7 years ago",
    ],
)
def test_credits_captions_and_markup_go_at_first_sight(line):
    assert left(articles([f"{line}\n\n{NEWS[0]}", f"{NEWS[1]}\n\n{line}"])) == NEWS[:2]


@pytest.mark.parametrize(
    "text",
    [
        "Eight million people sign up for health insurance.",
        "Heavy rain contributed to this year's floods.",
        "The bank (Courier Holdings) Chairman said nothing.",
        "Last updated at 14:07 GMT The council of Ashby has set a new tax on salt, wool, tin, rye and ink this year.",
        "Pupils read more books than their parents did.",
    ],
)
def test_a_report_in_like_words_stays(text):
    assert left(articles([text])) == [text]


@pytest.mark.parametrize("front", ["Ashby (Courier) ", "(Courier) ", "United Kingdom infobox "])
def test_a_dateline_or_a_label_is_cut_from_the_lead(front):
    assert left(articles([front + news for news in NEWS[:2]])) == NEWS[:2]


@pytest.mark.parametrize(
    "text",
    [
        "publish Archive-unreviewed {}",
        "Publish Archive-unreviewed {}",
        "right thumb {} publish Archive-unreviewed",
        "{} Haveyoursay",
        "{} publish Original reporting",
    ],
)
def test_the_names_of_a_wikis_templates_are_cut_from_each_end(text):
    assert left(articles([text.format(NEWS[0])])) == NEWS[:1]


@pytest.mark.parametrize("text", ["Right Whale numbers fell.", "left in the lurch, they sued", "They chose to publish"])
def test_the_same_words_stay_in_a_sentence(text):
    assert left(articles([text])) == [text]
