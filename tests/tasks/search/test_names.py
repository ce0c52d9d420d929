import pytest

from indexer.errors import InputError, NotFoundError
from indexer.query.parser import quote
from indexer.query.tree import Everything
from tasks.search import names
from tasks.search.queries import advice

REPORTS = [
    ("2009-01-20", "Barack Obama took the oath in Washington. Mr Obama spoke of the US economy."),
    ("2009-06-04", "Barack Obama spoke in Cairo."),
    ("2011-10-20", "Barack Obama and Hillary Clinton discussed Libya and Muammar Gaddafi."),
    ("2011-10-21", "Crowds in Libya heard that Moammar Gadhafi, or Muammar Gaddafi, was dead."),
    ("2011-10-22", "Moammar Gadhafi had ruled Libya from Tripoli."),
    ("2012-09-05", "Bill Clinton spoke for President Obama."),
    ("2016-07-28", "Hillary Clinton was nominated. Mrs Clinton thanked Bill Clinton in Philadelphia."),
    ("2016-08-01", "A poll in México put Clinton ahead."),
    ("2016-08-02", "Mexico agreed."),
]


@pytest.fixture
def news(archive, write_jsonl):
    archive.ingest(write_jsonl([{"published": date, "text": text} for date, text in REPORTS]))
    return archive


def counts(archive, query="*", **options):
    return {name.name: name.articles for name in archive.names(query, **options).names}


def test_names_come_by_articles_with_forms_activity_and_company(news):
    obama, libya = news.names(limit=2).names
    assert (obama.name, obama.articles, obama.forms, obama.lift) == ("Barack Obama", 3, ["Obama"], None)
    assert obama.activity == {"2009": 2, "2011": 1}
    assert list(libya.related.items())[:2] == [("Moammar Gadhafi", 2), ("Muammar Gaddafi", 2)]
    assert "Libya" not in libya.related


def test_short_forms_are_left_out_and_people_with_one_surname_stay_apart(news):
    listed = counts(news)
    assert (listed["Bill Clinton"], listed["Hillary Clinton"]) == (2, 2)
    assert not {"Obama", "Clinton"} & listed.keys()
    assert "Clinton (Bill Clinton or Hillary Clinton)" in news.names().notes[0]


def test_every_count_is_what_the_filter_finds(news):
    listed = counts(news, limit=100)
    assert listed["Mexico"] == 2
    assert listed == {name: news.search(f"name:{quote(name)}").total for name in listed}
    assert listed == names.count_names(news.store, Everything(), 100)


def test_lift_prefers_names_that_are_rare_elsewhere(news):
    ranked = news.names("published:2011", by="lift").names
    assert [(name.name, name.lift) for name in ranked] == [("Libya", 3), ("Moammar Gadhafi", 3), ("Muammar Gaddafi", 3)]
    assert ranked[0].activity == {"2011-10-20": 1, "2011-10-21": 1, "2011-10-22": 1}
    assert [name.lift for name in news.names("spoke", by="lift").names] == [2]


def test_no_matching_article_gives_no_names(news):
    assert counts(news, "zeppelin") == counts(news, "zeppelin", by="lift") == {}


@pytest.mark.parametrize("options", [{"limit": -1}, {"by": "fame"}])
def test_bad_options_are_errors(news, options):
    with pytest.raises(InputError):
        news.names(**options)


def test_a_merge_counts_each_article_once_and_can_be_undone(news):
    before = counts(news)
    news.merge_names("moammar gadhafi", "Muammar Gaddafi")
    assert names.merges(news.store) == {"Moammar Gadhafi": "Muammar Gaddafi"}
    assert counts(news)["Muammar Gaddafi"] == 3
    assert "Moammar Gadhafi" not in counts(news)
    assert names.profile(news.store, "Moammar Gadhafi").forms == ["Moammar Gadhafi"]
    assert news.search('name:"Moammar Gadhafi"').total == news.search('name:"Muammar Gaddafi"').total == 3
    assert news.search('libya -name:"Muammar Gaddafi"').total == 0
    news.unmerge_name("Moammar Gadhafi")
    assert counts(news) == before


def test_merges_chain_and_outlive_a_reindex(news):
    news.merge_names("Tripoli", "Libya")
    news.merge_names("Libya", "Cairo")
    news.reindex()
    assert names.merges(news.store) == {"Libya": "Cairo", "Tripoli": "Cairo"}
    news.unmerge_name("Libya")
    assert names.merges(news.store) == {"Tripoli": "Libya"}


def test_a_merged_short_form_counts_for_its_full_name(news):
    news.merge_names("Obama", "Barack Obama")
    assert counts(news)["Barack Obama"] == 4


@pytest.mark.parametrize(
    ("name", "into", "error", "message"),
    [
        ("Libya", "libya", InputError, "one name already"),
        ("Libya", "Tripoli", InputError, "unmerge Tripoli first"),
        ("Tripoli", "Cairo", InputError, "unmerge Tripoli first"),
        ("Barak Obama", "Libya", NotFoundError, 'Try "Barack Obama"'),
        ("Libya", "", NotFoundError, "no name"),
    ],
)
def test_a_merge_that_makes_no_sense_is_refused(news, name, into, error, message):
    news.merge_names("Tripoli", "Libya")
    with pytest.raises(error, match=message):
        news.merge_names(name, into)
    assert names.merges(news.store) == {"Tripoli": "Libya"}


def test_only_a_merged_name_can_be_unmerged(news):
    news.merge_names("Tripoli", "Libya")
    with pytest.raises(NotFoundError, match="Merged into it: Tripoli"):
        news.unmerge_name("Libya")


def test_merges_made_at_once_into_each_other_give_one_name(news):
    for name, into in (("Tripoli", "Libya"), ("Libya", "Tripoli")):
        news.store.ledger.update("merge", name.lower(), lambda _, name=name, into=into: {"name": name, "into": into})
    assert counts(news)["Libya"] == 3
    assert "Tripoli" not in counts(news)


def test_a_profile_keeps_to_its_query(news):
    assert names.profile(news.store, "obama").name == "Barack Obama"
    assert names.profile(news.store, "Barack Obama", "cairo").related == {"Cairo": 1}
    with pytest.raises(NotFoundError, match='Try name:"Barack Obama"'):
        names.profile(news.store, "Barak Obama")


@pytest.mark.parametrize(
    ("query", "total", "note"),
    [
        ('name:"barack obama"', 3, None),
        ("name:Obama", 4, "was read as Barack Obama"),
        ("name:U.S.", 1, "was read as United States"),
        ('name:"President Barack Obama"', 3, "was read as Barack Obama"),
        ("name:Clinton", 1, 'Try name:"Bill Clinton" (2) or name:"Hillary Clinton" (2)'),
        ('name:"Hilary Clinton"', 0, 'Try name:"Hillary Clinton" (2)'),
        ("name:Zeppelin", 0, "no name"),
        ('name:""', 0, "no name"),
        ('name:"..."', 0, "no name"),
    ],
)
def test_a_filter_reads_what_was_typed_and_says_how(news, query, total, note):
    assert news.search(query).total == total
    notes = advice(query, news.store)
    assert note in notes[0] if note else notes == []


def test_a_name_that_is_commoner_than_its_fuller_form_stays_and_points_to_it(archive, write_jsonl):
    texts = [
        "They sued Apple.",
        "They left Apple.",
        "They like Apple.",
        *(f"{n} left Apple Systems, or Apple." for n in "12"),
    ]
    archive.ingest(write_jsonl([{"text": text} for text in texts]))
    assert counts(archive) == {"Apple": 3, "Apple Systems": 2}
    assert 'leaves out name:"Apple Systems" (2)' in advice("name:Apple", archive.store)[0]


def test_a_body_that_many_countries_have_is_left_out(archive, write_jsonl):
    bodies = ["Indian Supreme Court", "Supreme Court of Venezuela", *["Supreme Court"] * 3]
    archive.ingest(write_jsonl([{"id": n, "text": f"The {body} met."} for n, body in enumerate(bodies)]))
    assert counts(archive) == {"Indian Supreme Court": 1, "Supreme Court of Venezuela": 1}


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("Muamar Qadhafi", "Moammar Gadhafi"),
        ("Barak", "Barack Obama"),
        ("hill", "Hillary Clinton"),
        ("U.S.", "United States"),
    ],
)
def test_a_name_is_found_by_a_near_spelling_or_a_start(news, typed, first):
    assert news.names(find=typed).names[0].name == first


def test_finding_keeps_to_the_query_and_offers_the_merge(news):
    found = news.names("libya", find="Moammar Gadhafi")
    assert [name.name for name in found.names] == ["Moammar Gadhafi", "Muammar Gaddafi"]
    assert [{merge.name, merge.into} for merge in found.suggested_merges] == [{"Moammar Gadhafi", "Muammar Gaddafi"}]
    assert counts(news, "cairo", find="Gadhafi") == counts(news, find="...") == {}
    news.merge_names("Moammar Gadhafi", "Muammar Gaddafi")
    assert counts(news, find="Moammar Gadhafi") == {"Muammar Gaddafi": 3}
    assert news.names().suggested_merges == []


def test_names_are_filtered_by_type(news):
    assert counts(news, "published:2011", type="place") == {"Libya": 3, "Tripoli": 1}
    assert {name.type for name in news.names(type="person").names} == {"person"}


def fill(archive, write_jsonl, *groups):
    """Each group is a number of articles and their text, which a number makes distinct."""
    texts = [text for number, text in groups for _ in range(number)]
    archive.ingest(write_jsonl([{"text": f"Of {number} things, {text}"} for number, text in enumerate(texts)]))


def test_the_typical_names_are_those_with_most_evidence(archive, write_jsonl):
    talks = [(2, "talks bored Ann Bell."), (12, "talks were in Vienna."), (6, "talks ended in Paris.")]
    fill(archive, write_jsonl, *talks, (2, "one was in Vienna."), (30, "one was in Paris."))
    vienna, bell = archive.names("talks", by="lift").names
    assert (vienna.name, bell.name) == ("Vienna", "Ann Bell")
    assert vienna.lift < bell.lift
    assert vienna.evidence == pytest.approx(18.7, abs=0.1)  # As scipy's chi2_contingency has it.


@pytest.fixture
def surnames(archive, write_jsonl):
    groups = [
        (6, "one hit Daniel Okafor."),
        (3, "one hit Mr Okafor."),
        (1, "one hit Mr Okafore."),
        (1, "one hit Lima."),
    ]
    fill(archive, write_jsonl, *groups)
    return archive


def test_a_misspelling_that_is_merged_into_a_surname_joins_the_person(surnames):
    assert surnames.merge_names("Okafore", "Okafor") == "Daniel Okafor"
    assert [surnames.search(f"name:{quote(name)}").total for name in ("Okafor", "Daniel Okafor")] == [10, 7]


def test_such_a_merge_of_an_earlier_release_cuts_no_search(surnames):
    surnames.store.ledger.update("merge", "okafore", lambda _: {"name": "Okafore", "into": "Okafor"})
    assert surnames.search("name:Okafor").total == 10


def test_a_full_name_can_be_merged_into_its_surname(surnames):
    assert surnames.merge_names("Daniel Okafor", "Okafor") == "Okafor"
    assert counts(surnames)["Okafor"] == 9


def test_a_profile_says_what_it_leaves_out_and_can_include_it(surnames):
    alone, joined = (names.profile(surnames.store, "Daniel Okafor", also=also) for also in ((), ("Okafor",)))
    assert (alone.articles, alone.left_out) == (6, {"Okafor": 3})
    assert (joined.articles, joined.left_out) == (9, {})
    assert "leaves out 3 articles" in surnames.search('name:"Daniel Okafor"').notes[0]
    assert "leaves out" not in str(surnames.search('name:"Daniel Okafor" OR name:Okafor').notes)


@pytest.mark.parametrize("typed", ["Juan Guaidó", "Juan Guaido", "juan guaido"])
def test_what_is_left_out_is_spelt_as_the_archive_has_it(archive, write_jsonl, typed):
    texts = [*(f"{n} met Juan Guaidó." for n in "123"), *(f"{n} met Guaidó." for n in "45")]
    archive.ingest(write_jsonl([{"text": text} for text in texts]))
    assert 'leaves out 2 articles that say only "Guaidó"' in advice(f'name:"{typed}"', archive.store)[0]


def test_undoing_one_merge_leaves_the_others(news):
    news.merge_names("Tripoli", "Libya")
    assert news.merge_names("Cairo", "Tripoli") == "Libya"
    news.unmerge_name("Tripoli")
    assert names.merges(news.store) == {"Cairo": "Libya"}


def test_boilerplate_and_an_outlets_own_name_are_no_finding_but_are_counted(archive, write_jsonl):
    text = "Officials in Peru told Gulf News of {} new cases. Read our Privacy Policy before you write a comment."
    reports = [
        {"source": "Gulf Online News", "published": f"2020-0{n}-01", "text": text.format(n)} for n in range(1, 7)
    ]
    archive.ingest(write_jsonl(reports))
    listed = archive.names()
    assert [(name.name, name.related) for name in listed.names] == [("Peru", {})]
    assert listed.notes == ["Left out as mostly boilerplate or an outlet's own name: Gulf News, Privacy Policy."]
    assert counts(archive, find="Gulf News") == {"Gulf News": 6}
