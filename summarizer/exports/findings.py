"""A comparison's phrases, coverage, events and themes in words, for the exports and the site. All is plain text."""

from collections.abc import Iterator

from indexer.periods import Period
from summarizer.exports.safety import one_line
from summarizer.exports.tables import Column, Table
from summarizer.exports.wording import SIDE_LETTERS, date_words, percent, readable, theme_period
from summarizer.plurals import counted
from summarizer.results.comparison import Attention, Comparison, Event, Phrase, Side, Theme
from summarizer.results.timeline import Quote

HOW_PHRASES_COUNT = (
    "Each count is of articles, as a search for the phrase gives it. The ratio is of the two shares, with its 95% "
    "interval, and p allows for all the phrases tried."
)


def phrase_tables(comparison: Comparison) -> Iterator[Table]:
    """In each, side A's counts come first."""
    for number, (letter, side) in enumerate(zip(SIDE_LETTERS, comparison.sides, strict=True)):
        counts = [
            Column(f"In {other}", [articles_with(phrase, abs(number - place)) for phrase in side.phrases], True)
            for place, other in enumerate(SIDE_LETTERS)
        ]
        texts = [one_line(phrase.phrase) for phrase in side.phrases]
        ratios, p_values = list(map(ratio_words, side.phrases)), [p_words(phrase.p_value) for phrase in side.phrases]
        if side.phrases:
            columns = [Column("Phrase", texts), *counts, Column("Ratio", ratios, True), Column("p", p_values, True)]
            yield Table(f"Phrases of {letter}: {one_line(side.query)}", columns)


def articles_with(phrase: Phrase, place: int) -> str:
    return f"{phrase.articles[place]:,} ({percent(phrase.shares[place])})"


def ratio_words(phrase: Phrase) -> str:
    ratio, low, high = (f"{number:,.{int(number < 10)}f}" for number in (phrase.ratio, *phrase.interval))
    return f"{ratio}× ({low}–{high})"


def p_words(p_value: float) -> str:
    return "<.001" if p_value < 0.001 else f"{p_value:.3f}".lstrip("0")


def coverage_table(comparison: Comparison) -> Table | None:
    by_period = [{row.period: row for row in side.coverage.periods} for side in comparison.sides if side.coverage]
    periods = sorted({period for rows in by_period for period in rows}, key=Period.parse)
    if not periods:
        return None
    columns = [
        Column(f"Articles of {letter}", [_attention(rows.get(period)) for period in periods], True)
        for letter, rows in zip(SIDE_LETTERS, by_period, strict=True)
    ]
    return Table("Coverage", [Column("Period", list(map(date_words, periods))), *columns])


def _attention(row: Attention | None) -> str:
    return f"{row.articles:,} of {row.out_of:,} ({percent(row.share)})" if row else "0"


def share_of(side: Side) -> str:
    """What the side's shares of coverage are shares of."""
    is_of_outlets = side.coverage and side.coverage.share_of != "*"
    return "all that its outlets published" if is_of_outlets else "the whole archive"


def coverage_note(comparison: Comparison) -> str:
    a, b = map(share_of, comparison.sides)
    coverage = comparison.sides[0].coverage
    clock = "the dates that they speak of" if coverage and coverage.clock == "event" else "their dates of publication"
    shares = f"A side’s share is of {a}" if a == b else f"A’s share is of {a}, and B’s of {b},"
    return " ".join([f"Articles are counted by {clock}. {shares} in that period.", *_unplaced(comparison)])


def _unplaced(comparison: Comparison) -> Iterator[str]:
    for letter, side in zip(SIDE_LETTERS, comparison.sides, strict=True):
        coverage = side.coverage
        unplaced = side.matched - sum(row.articles for row in coverage.periods) if coverage else 0
        if coverage and coverage.clock == "published" and unplaced > 0:
            yield f"{letter} has {counted(unplaced, 'more article')}, undated or published outside these periods."


def event_groups(comparison: Comparison) -> list[tuple[str, list[Event]]]:
    sides = zip(SIDE_LETTERS, comparison.sides, strict=True)
    own = ((f"Reported only by {letter}", side.events) for letter, side in sides)
    return [(heading, events) for heading, events in (("Reported by both", comparison.shared_events), *own) if events]


def event_sentences(comparison: Comparison) -> list[Quote]:
    return [quote for _, events in event_groups(comparison) for event in events for quote in event.sentences]


def event_heading(event: Event) -> str:
    counts = (f"{count:,} in {letter}" for letter, count in zip(SIDE_LETTERS, event.articles, strict=True))
    return f"{date_words(event.date)}: {readable(event.headline)} (articles: {', '.join(counts)})"


def event_quotes(event: Event) -> list[tuple[str, Quote]]:
    """Each with its side's letter."""
    letters = [letter for letter, count in zip(SIDE_LETTERS, event.articles, strict=True) if count]
    return list(zip(letters, event.sentences, strict=True))


def theme_groups(comparison: Comparison) -> list[tuple[str, list[Theme]]]:
    """Each side's themes and the shared ones, under their headings."""
    sides = zip(SIDE_LETTERS, comparison.sides, strict=True)
    own = [(f"Themes of {letter}: {one_line(side.query)}", side.themes) for letter, side in sides]
    return [(heading, themes) for heading, themes in (*own, ("Shared themes", comparison.shared)) if themes]


def theme_label(theme: Theme) -> str:
    return one_line(theme.label or ", ".join(theme.words))


def theme_evidence(theme: Theme) -> str:
    """Empty for a theme that release 1.0 saved."""
    articles = counted(len(theme.article_ids), "article") if theme.article_ids else ""
    p_value = "" if theme.p_value is None else f"p = {p_words(theme.p_value)}"  # Never below .001.
    return ", ".join(filter(None, (articles, p_value, "tentative" * theme.is_tentative)))


def theme_details(theme: Theme) -> str:
    shares = (f"{percent(share)} of {letter}" for letter, share in zip(SIDE_LETTERS, theme.shares, strict=True))
    return "; ".join(filter(None, (theme_period(theme), ", ".join(shares), theme_evidence(theme))))


def theme_tables(comparison: Comparison) -> Iterator[Table]:
    for heading, themes in theme_groups(comparison):
        shares = [
            Column(f"Share of {letter}", [percent(theme.shares[place]) for theme in themes], is_numeric=True)
            for place, letter in enumerate(SIDE_LETTERS)
        ]
        labels, periods, evidence = (list(map(say, themes)) for say in (theme_label, theme_period, theme_evidence))
        columns = [Column("Theme", labels), Column("Period", periods), *shares, Column("Evidence", evidence)]
        yield Table(heading, [column for column in columns if any(column.cells)])
