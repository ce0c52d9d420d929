"""The JSON that Knight Lab's TimelineJS reads. It takes every text field as HTML, so each is escaped."""

from datetime import UTC, datetime
from html import escape
from typing import Any

from indexer.periods import Period, Precision, calendar_day
from summarizer.exports import headings, wording
from summarizer.exports.data import as_json
from summarizer.exports.passages import INTRODUCTION, Passage, own_words, passages, remark
from summarizer.exports.safety import one_line, text_attributes
from summarizer.results.comparison import Comparison
from summarizer.results.timeline import Entry, Quote, Timeline

Slide = dict[str, Any]

_LONGEST_HEADLINE = 80
_DAYS_OF_NEWS = 2


def render(result: Timeline | Comparison) -> str:
    if isinstance(result, Timeline):
        events = [_event(entry) for entry in result.entries]
    else:
        groups = ((escape(one_line(side.query)), side.entries) for side in result.sides)
        events = [_event(entry) | {"group": group} for group, entries in groups for entry in entries]
    heading = headings.heading(result)
    about = filter(None, (heading.summary, wording.reading_line(result), *result.notes, *wording.provenance(result)))
    paragraphs = "".join(f"<p>{escape(one_line(text))}</p>" for text in about)
    paragraphs += "".join(map(_passage, own_words(INTRODUCTION, heading.introduction)))
    return as_json({"title": _slide(heading.subject, paragraphs), "events": events or [_no_entries(result)]})


def _no_entries(result: Timeline | Comparison) -> Slide:
    """TimelineJS refuses data with no event, and an event with no year."""
    bound = result.start or result.end
    year = _date(Period.parse(bound).first, Precision.YEAR) if bound else {"year": datetime.now(UTC).year}
    return {"start_date": year, "display_date": "No dates", **_slide("No entries", "")}


def _event(entry: Entry) -> Slide:
    period = Period.parse(entry.date)
    dates = {"start_date": _date(period.first, period.precision)}
    if period.precision > Precision.YEAR:
        dates["end_date"] = _date(period.last, period.precision)
    date = wording.date_heading(entry.date)
    headline = wording.headline(entry) or (_headline(entry.sentences[0], period) if entry.sentences else date)
    paragraphs = "".join(map(_passage, passages(entry))) + (remark(entry) and f"<p>{remark(entry)}</p>")
    return {**dates, "display_date": date, **_slide(headline, paragraphs)}


def _slide(headline: str, paragraphs: str) -> Slide:
    return {"text": {"headline": escape(headline), "text": paragraphs}, "autolink": False}


def _date(day_number: int, precision: Precision) -> dict[str, int]:
    """TimelineJS calls 44 BC the year -44, where ISO has -43."""
    year, month, day = calendar_day(day_number)
    parts = [("year", year if year > 0 else year - 1), ("month", month), ("day", day)]
    return dict(parts[: max(1, len(parts) - precision)])


def _headline(quote: Quote, period: Period) -> str:
    """The article's title, or the sentence if the article is from another time and so about another event."""
    published = Period.parse(quote.published) if quote.published else None
    is_news = published and period.first <= published.first <= period.last + _DAYS_OF_NEWS
    text = wording.readable(quote.title if is_news and quote.title else quote.text, quote.language)
    return text if len(text) <= _LONGEST_HEADLINE else text[:_LONGEST_HEADLINE].rsplit(" ", 1)[0] + "…"


def _marked(html: str, language: str) -> str:
    """TimelineJS takes its text for English."""
    return html if language in ("", "en") else f"<span {text_attributes(language)}>{html}</span>"


def _passage(passage: Passage) -> str:
    paragraphs = [label + _marked(escape(text), passage.language) for label, text in passage.labelled("<b>{}:</b> ")]
    for title, details, link, _ in passage.citations:
        cited = f'<a href="{escape(link)}" rel="noreferrer">{escape(title)}</a>' if link else escape(title)
        paragraphs.append(f"<small>— {passage.lead_in}{cited} ({escape(details)})</small>")
    return "".join(f"<p>{paragraph}</p>" for paragraph in paragraphs)
