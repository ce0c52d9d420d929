"""An event's headline, which is always one unbroken piece of a source's title or sentence."""

import re
from collections.abc import Sequence

from indexer.languages import for_code
from indexer.periods import Period
from summarizer.results.timeline import Quote

_TITLE_WORDS = range(3, 17)
_DAYS_OF_NEWS = 2
_LEAD = 300  # Characters. A sentence that starts within them tells what the title tells, if in other words.
_SHARE_IN_LEAD, _SHARE_ELSEWHERE = 0.3, 0.6
_FINAL_STOP = re.compile(r"(?<!\.)(?<!\.\w)[.。]$")  # Not that of "U.S." or of an ellipsis.


def headline(quote: Quote, others: Sequence[Quote] = ()) -> str:
    """A title that tells the event of `quote`, its own or that of another report, or else its main clause."""
    sentence = quote.text.strip()
    clause = sentence[slice(*for_code(quote.language).cues.main_clause(sentence))]
    titles = (_title(report, quote, clause) for report in (quote, *others) if report.title)
    return _FINAL_STOP.sub("", next(filter(None, titles), clause)) or sentence


def _title(report: Quote, quote: Quote, clause: str) -> str | None:
    written = report.title.strip()
    span = for_code(report.language).cues.news_title(written)
    if span is None:
        return None
    title = written[span.start : span.end]
    terms = _terms(title, report)
    shared = terms & _terms(quote.text, quote)
    share = _SHARE_IN_LEAD if report is quote and quote.start < _LEAD else _SHARE_ELSEWHERE
    tells_it = len(shared) >= share * len(terms) and len(terms & _terms(clause, quote)) >= 2
    return title if tells_it and len(title.split()) in _TITLE_WORDS and _is_news(report) else None


def _terms(text: str, source: Quote) -> set[str]:
    language = for_code(source.language)
    return set(language.stems(text)) - language.stop_stems


def _is_news(report: Quote) -> bool:
    """Whether its article came out with the event, and so neither recalls it nor looks ahead to it."""
    if report.date_phrase is None:
        return True
    if report.published is None:
        return False
    published = Period.parse(report.published)
    return any(
        0 <= published.first - date.period.first <= _DAYS_OF_NEWS
        for date in for_code(report.language).find_dates(report.text, published)
        if report.text[date.start : date.end] == report.date_phrase
    )
