"""Tables as columns of plain text, which each format lays out and escapes."""

from typing import NamedTuple

from summarizer.exports.safety import one_line
from summarizer.results.names import NameList


class Column(NamedTuple):
    label: str
    cells: list[str]
    is_numeric: bool = False


class Table(NamedTuple):
    heading: str
    columns: list[Column]


def name_columns(result: NameList) -> list[Column]:
    """The table of names, without the columns that have nothing in them."""
    names = result.names
    other_forms = ([form for form in name.forms if form != name.name][:3] for name in names)
    columns = [
        Column("Name", [one_line(name.name) for name in names]),
        Column("Type", [one_line(name.type or "") for name in names]),
        Column("Articles", [f"{name.articles:,}" for name in names], is_numeric=True),
        Column("Lift", ["" if name.lift is None else f"{name.lift:,.1f}" for name in names], is_numeric=True),
        Column("Evidence", ["" if name.evidence is None else f"{name.evidence:,.0f}" for name in names], True),
        Column("Also written", [one_line("; ".join(forms)) for forms in other_forms]),
    ]
    return [column for column in columns if any(column.cells)]
