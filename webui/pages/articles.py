"""An article's full text, the articles like it, and the articles behind a timeline's date."""

from collections import Counter
from dataclasses import replace
from typing import Literal

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from indexer.errors import NotFoundError
from indexer.languages.scans import is_scan
from indexer.periods import Period
from indexer.query.highlight import matches
from indexer.query.tree import Clock, Query
from indexer.records import IndexedArticle, Span
from summarizer.results.timeline import Quote
from tasks.documents.sources import dated_quote
from tasks.search.queries import resolve
from webui import revisions
from webui.addresses import Parameters
from webui.downloads import download
from webui.marking import paragraphs
from webui.views import TimelineView
from webui.workspace import site

pages = Blueprint("articles", __name__)

_MOST_NAMES = _MOST_SIMILAR = 20
_FEWEST_WORDS = 5


class _Article(Parameters, frozen=True):
    """The id goes in the query string and not the path, since files give ids such as `https://example.org/a/../b`.

    `quote` is the checksum of the words from `start` to `end`. `version` counts from 1, and by default is the last.
    """

    id: str
    query: str = ""
    start: int = 0
    end: int = 0
    quote: str = ""
    version: int | None = None


class _Evidence(Parameters, frozen=True):
    date: str
    query: str
    articles: int
    id: tuple[str, ...] = ()
    match: Literal["exact", "story"] = "exact"


@pages.get("/article")
def page() -> ResponseReturnValue:
    asked = _Article.read(request.args)
    stored = site.archive.article(asked.id)
    versions, quoted = revisions.versions_of(stored), Span(asked.start, asked.end)
    quoting = revisions.number_quoting(versions, quoted, asked.quote)
    is_quote_lost = bool(asked.quote) and not quoting
    version = asked.version or quoting or len(versions)
    if not 1 <= version <= len(versions):
        raise NotFoundError(f"The article {asked.id!r} has no version {version}")
    earlier = replace(versions[version - 1], id=stored.article.id)
    indexed = stored if version == len(versions) else IndexedArticle(earlier, (), ())
    query = resolve(asked.query, site.store) if asked.query else None
    return render_template(
        "article.html",
        article=indexed.article,
        paragraphs=paragraphs(indexed, query, Span(0, 0) if is_quote_lost else quoted),
        quoted_words="" if is_quote_lost else indexed.article.text[slice(*quoted)],
        is_scan=is_scan(indexed.article.text),
        version=version,
        revisions=revisions.revisions(stored),
        is_quote_lost=is_quote_lost,
        dates=sorted({mention.period for mention in indexed.dates}),
        names=[name for name, _ in Counter(mention.name for mention in indexed.names).most_common(_MOST_NAMES)],
    )


@pages.get("/similar")
def similar() -> ResponseReturnValue:
    article = site.archive.article(_Article.read(request.args).id).article
    result = site.archive.more_like(article.id, limit=_MOST_SIMILAR)
    if format := request.args.get("format"):
        return download(result, format, result.query)
    return render_template("similar.html", article=article, result=result)


@pages.get("/evidence")
def evidence() -> ResponseReturnValue:
    """Its address also has its timeline's range and drops. With no `match` that was exact, as in release 1.0."""
    asked = _Evidence.read(request.args)
    articles = TimelineView.read(request.args).but(match=asked.match).articles
    date, query = Period.parse(asked.date), resolve(articles.marked, site.store)
    found = [_best_quote(indexed, date, query) for indexed in site.store.get(asked.id) if indexed.sentences]
    clock = Clock.EVENT if any(quote.date_phrase for quote in found) else Clock.PUBLISHED
    search = articles.but(start=date.iso, end=date.iso, clock=clock)
    return render_template("evidence.html", asked=asked, date=date.iso, found=found, search=search)


def _best_quote(indexed: IndexedArticle, date: Period, query: Query) -> Quote:
    """The article's best sentence for a date: first one that states the date, then one with the query's words.

    A line too short to be a sentence, such as a subheading, comes after the others.
    """
    quotes = [dated_quote(indexed, sentence, date) for sentence in indexed.sentences]

    def fit(quote: Quote) -> tuple[bool, ...]:
        has_words = bool(matches(query, quote.text, indexed.article.language))
        return quote.date_phrase is not None, len(quote.text.split()) >= _FEWEST_WORDS, has_words

    return max(quotes, key=fit)
