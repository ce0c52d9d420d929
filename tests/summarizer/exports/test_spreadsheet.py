import csv
import io

import pytest


def rows(result):
    return list(csv.DictReader(io.StringIO(result.export("csv").removeprefix("\ufeff"), newline="")))


def test_excel_is_told_the_encoding(timeline):
    assert timeline.export("csv").encode().startswith(b"\xef\xbb\xbfdate,precision,")


def test_a_timeline_has_a_row_a_sentence_and_keeps_a_date_without_one(timeline, quote):
    first, _, pinned = rows(timeline)
    quoted = {field: str(value) for field, value in vars(quote).items() if value not in (None, "")}
    filled = {column: cell for column, cell in first.items() if cell}
    assert filled == {"date": "2021-03-23", "precision": "day", "articles": "7"} | quoted
    assert (pinned["date"], pinned["precision"], pinned["text"]) == ("2021-04", "month", "")


def test_the_other_results_have_their_rows(comparison, search, names):
    assert [(row["side"], row["query"], row["date"]) for row in rows(comparison)] == [
        ("A", "suez", "2021-03-23"),
        ("B", "panama", "1914"),
    ]
    assert [(row["article_id"], row["section"]) for row in rows(search)] == [("suez-1", "World")]
    assert rows(names)[0] == {
        "name": "Egypt",
        "type": "place",
        "articles": "1200",
        "lift": "",
        "forms": "Egypt; Egyptian",
        "evidence": "",
        "provenance": "",
    }


@pytest.mark.parametrize("formula", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "\n=1", "＝1", "-LRB- AP -RRB-"])
def test_a_formula_becomes_text(timeline_of, formula):
    assert rows(timeline_of(text=formula))[0]["text"] == f"'{formula}"


def test_a_date_before_christ_is_not_left_to_be_subtracted(timeline_of):
    assert rows(timeline_of(date="-0043-03-15"))[0]["date"] == "'-0043-03-15"


def test_commas_quotes_and_line_breaks_stay_in_their_cell(timeline_of):
    text = 'He said, "no",\n=twice.'
    assert rows(timeline_of(text=text))[0]["text"] == text


def test_no_hostile_text_starts_a_formula_or_moves_a_cell(results_of, hostile_texts):
    for text in hostile_texts:
        for result, length in zip(results_of(text), (2, 4, 1, 1, 3), strict=True):
            table = rows(result)
            assert len(table) == length
            assert not any(cell.lstrip().startswith(tuple("=+-@")) for row in table for cell in row.values())
