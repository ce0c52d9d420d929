import pytest

from summarizer.events.retellings import times_retold

GROUNDING = ("2019-07-17", "But on Tuesday the regulator grounded the sister ships of the ferry Maribel.")


@pytest.mark.parametrize(
    ("text", "retold"),
    [
        ("Salvage crews raised the wreck of the ferry Maribel in September.", {"wreck"}),
        ("Salvage crews raised the wreck of the ferry Maribel in 2019.", {"wreck"}),
        ("Salvage crews raised the wreck of the ferry Maribel in August.", set()),
        ("The ferry Maribel was painted blue in September.", set()),
    ],
)
def test_a_report_is_retold_by_a_like_sentence_that_names_its_time(reports_with, items_of, text, retold):
    reports = reports_with("Maribel ferry", {"later": ("2020-02-03", text)})
    times = times_retold(reports.evidence, reports.sentence, reports.date)
    assert {item for item, count in zip(items_of(reports), times, strict=True) if count} == retold


@pytest.mark.parametrize(
    ("text", "stands_in"),
    [
        ("The regulator grounded the sister ships of the ferry Maribel in July.", True),
        ("The regulator grounded the sister ships of the ferry Maribel in August.", False),
        ("The regulator grounded the sister ships of the ferry Maribel in 2019.", False),
        ("He grounded the sister ships of the ferry Maribel in July.", False),
        ("Unions sued, insurers fled and a regulator quit as the ferry Maribel's owner went bust in July.", False),
    ],
)
def test_a_stand_in_names_the_month_stands_alone_and_tells_nothing_else(reports_with, items_of, text, stands_in):
    reports = reports_with("Maribel ferry", {"grounding": GROUNDING, "later": ("2020-02-03", text)})
    quoted = reports.evidence.sentences.texts[reports.quoted[items_of(reports).index("grounding")]]
    assert quoted == (text if stands_in else GROUNDING[1])
