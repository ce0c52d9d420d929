"""An article's full text, and the articles behind a timeline's date."""

from collections import Counter

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from indexer.periods import Period
from indexer.query.highlight import matches
from indexer.query.tree import Query
from indexer.records import IndexedArticle, Span
from summarizer.results.timeline import Quote
from tasks.documents.swaps import dated_quote
from tasks.search.queries import resolve
from webui.addresses import Parameters
from webui.marking import paragraphs
from webui.workspace import site

pages = Blueprint("articles", __name__)

_MOST_NAMES = 20


class _Article(Parameters, frozen=True):
    """The id goes in the query string and not the path, since files give ids such as `https://example.org/a/../b`."""

    id: str
    query: str = ""
    start: int = 0
    end: int = 0


class _Evidence(Parameters, frozen=True):
    date: str
    query: str
    articles: int
    id: tuple[str, ...] = ()


@pages.get("/article")
def page() -> ResponseReturnValue:
    asked = _Article.read(request.args)
    indexed = site.archive.article(asked.id)
    query = resolve(asked.query, site.store) if asked.query else None
    return render_template(
        "article.html",
        article=indexed.article,
        paragraphs=paragraphs(indexed, query, Span(asked.start, asked.end)),
        dates=sorted({mention.period for mention in indexed.dates}),
        names=[name for name, _ in Counter(mention.name for mention in indexed.names).most_common(_MOST_NAMES)],
    )


@pages.get("/evidence")
def evidence() -> ResponseReturnValue:
    asked = _Evidence.read(request.args)
    date, query = Period.parse(asked.date), resolve(asked.query, site.store)
    found = [_best_quote(indexed, date, query) for indexed in site.store.get(asked.id) if indexed.sentences]
    return render_template("evidence.html", asked=asked, date=date.iso, found=found)


def _best_quote(indexed: IndexedArticle, date: Period, query: Query) -> Quote:
    """The article's best sentence for a date: first one that states the date, then one with the query's words."""
    quotes = [dated_quote(indexed, sentence, date) for sentence in indexed.sentences]
    return max(quotes, key=lambda quote: (quote.date_phrase is not None, bool(matches(query, quote.text))))
