"""Phrases that the exports for reading share.

All of it is plain text on one line, for a format to escape.
"""

import re
from typing import NamedTuple

from indexer.languages import for_code
from indexer.periods import Period
from indexer.words import words
from summarizer.exports.safety import one_line, web_link
from summarizer.plurals import counted
from summarizer.results.base import Result
from summarizer.results.comparison import Side, Theme
from summarizer.results.count import Count
from summarizer.results.provenance import Provenance
from summarizer.results.search import Hit, SearchResult
from summarizer.results.story import StoryReading
from summarizer.results.summary import Summary
from summarizer.results.timeline import Entry, Quote, Timeline

SIDE_LETTERS = "AB"

_SOURCE_CHANGES = {"corrected": "since corrected", "removed": "since removed from the archive"}

_WIDEST_COLUMN = 60  # Characters. Wider lines were wrapped by a program, which breaks no word.
_TOKENISED = re.compile(r"-[LR][RSC]B-|`` |\w \.(?: '')?$")
_TOKENS = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}", "``": "“", "''": "”"}
_TOKEN = re.compile("|".join(_TOKENS))
_TOKEN_GAP = re.compile(r"(?<=[(\[{“]) |(?<=\$) (?=\d)| (?=[)\]}”]|(?:[,.;:!?%]|n't|'(?:s|d|m|re|ve|ll))(?!\w))")


class Citation(NamedTuple):
    """`title` is the article's id where it has none, and `details` are its source and its date of publication."""

    title: str
    details: str
    link: str | None
    language: str = ""  # Of the title.


def cite(item: Quote | Hit) -> Citation:
    published = date_words(item.published) if item.published else "undated"
    remark = source_change(item) if isinstance(item, Quote) else _copies(item)
    details = ", ".join(filter(None, (one_line(item.source), published, remark)))
    if title := readable(item.title, item.language):
        return Citation(title, details, web_link(item.url), item.language)
    return Citation(one_line(f"Article {item.article_id}"), details, web_link(item.url))


def _copies(hit: Hit) -> str:
    return f"repeated in {counted(len(hit.copies), 'other article')}" if hit.copies else ""


def source_change(quote: Quote) -> str:
    return _SOURCE_CHANGES[quote.source_change] if quote.source_change else ""


def readable(text: str, language: str = "") -> str:
    """On one line, and with a tokeniser's marks undone, so that `-LRB- AP -RRB- ,` reads `(AP),`.

    A word that OCR left broken at a line's end is made whole.
    """
    is_column = "\n" in text and max(map(len, text.split("\n"))) <= _WIDEST_COLUMN
    line = one_line(for_code(language).scans.rejoined(text) if is_column else text)
    if not _TOKENISED.search(line):
        return line
    return _TOKEN_GAP.sub("", _TOKEN.sub(lambda token: _TOKENS[token[0]], line))


def date_words(iso: str) -> str:
    return Period.parse(iso).words


def date_heading(iso: str) -> str:
    words = date_words(iso)
    return words[0].upper() + words[1:]


def headline(entry: Entry) -> str:
    """Empty where a source's would only say the entry's sentence again."""
    if "headline" in entry.edited:
        return one_line(entry.headline)
    line = readable(entry.headline, language_of_headline(entry))
    return "" if any(words(line) == words(readable(quote.text, quote.language)) for quote in entry.sentences) else line


def language_of_headline(entry: Entry) -> str:
    """Empty where it is unknown, as that of the analyst's own words is."""
    return entry.sentences[0].language if entry.sentences and "headline" not in entry.edited else ""


def evidence(entry: Entry) -> str:
    return counted(entry.articles, "article") + (", pinned" if entry.pinned else "")


def articles_used(source: Timeline | Side) -> str:
    is_story = isinstance(source, Timeline) and source.story
    matched = counted(source.matched, "article" if is_story else "matching article")
    return matched if source.used == source.matched else f"{source.used:,} of {matched}"


def percent(share: float) -> str:
    return "<1%" if 0 < share < 0.005 else f"{share:.0%}"


def theme_period(theme: Theme) -> str:
    return _period(theme.start, theme.end)


def story_period(story: StoryReading) -> str:
    return _period(story.start, story.end) if story.start and story.end else ""


def range_words(start: str | None, end: str | None) -> str:
    if start and end:
        return _period(start, end)
    return f"{date_words(start)} and later" if start else f"{date_words(end)} and earlier" if end else "all dates"


def covered(summary: Summary) -> tuple[str | None, str | None]:
    """The range that was asked for. That of a saved timeline reaches to its first and its last entry."""
    if not (isinstance(summary, Timeline) and summary.saved_id and summary.entries):
        return summary.start, summary.end
    dates = [entry.date for entry in summary.entries]
    start = min(filter(None, (summary.start, *dates)), key=lambda date: Period.parse(date).first)
    return start, max(filter(None, (summary.end, *dates)), key=lambda date: Period.parse(date).last)


def _period(start: str, end: str) -> str:
    return date_words(start) if start == end else f"{date_words(start)} to {date_words(end)}"


def reading(result: Result) -> dict[str, str]:
    """How the query was read, by label. It is empty unless a story was found, and in saved work."""
    is_asked = isinstance(result, SearchResult) or (isinstance(result, Timeline) and not result.saved_id)
    story = getattr(result, "story", None) if is_asked else None
    if not (story and story.articles):
        return {}
    lists = {"Story": story.words, "Names": story.names, "Terms": story.terms}
    period = story_period(story)
    found = counted(story.articles, "article") + (period and f", mostly published {period}")
    return {label: one_line(", ".join(values)) for label, values in lists.items() if values} | {"Found": found}


def reading_line(result: Result) -> str:
    return " ".join(f"{label}: {text.removesuffix('.')}." for label, text in reading(result).items())


def provenance(result: Result) -> list[str]:
    """How it was made, and the command that repeats it."""
    return provenance_words(result.provenance) if isinstance(result, Summary | Count) else []


def provenance_words(made: Provenance | None) -> list[str]:
    if not made:
        return []
    archive = f"Archive: revision {made.revision}, {counted(made.articles, 'article')}"
    models = " and ".join(filter(None, (made.weights, made.encoder)))
    facts = [
        f"Made by Timeloom {made.version}",
        f"Range: {range_words(*made.range)}",
        models and f"Weights: {models}",
        archive + (f", merges {made.merges}" if made.merges else ""),
    ]
    return [one_line(". ".join(filter(None, facts)) + "."), one_line(f"Command: {made.command}")]
