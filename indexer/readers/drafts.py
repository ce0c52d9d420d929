"""What a reader finds, and how that becomes an article: the text cleaned and the date settled."""

import functools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from indexer.periods import Period
from indexer.readers import limits
from indexer.readers.cleaning import clean_line, clean_text, storable
from indexer.readers.options import DateOrder, ReadOptions
from indexer.readers.published import Readings, is_blank, parse_published
from indexer.records import Article, Notice, Trouble


@dataclass(frozen=True, slots=True)
class Draft:
    """An article's fields as its file gives them, and the place to name if something is wrong with it."""

    place: str
    text: str = ""
    id: str = ""
    title: str = ""
    published: object = None
    source: str = ""
    section: str = ""
    url: str = ""
    collections: tuple[str, ...] = ()


Findings = Iterator[Draft | Notice]


def finish(find: Callable[[], Findings], options: ReadOptions) -> Iterator[Article | Notice]:
    """The articles of one file. `find` runs again if a date such as 03/04/2021 needs the others to settle it."""
    proven_order = functools.cache(lambda: _proven_order(find()))
    first_unsettled, unsettled = None, 0
    for draft in find():
        if isinstance(draft, Notice):
            yield draft
            continue
        date = None if is_blank(draft.published) else parse_published(draft.published)
        if date is None or isinstance(date, Period):
            yield from _article(draft, date, options)
        elif len(date) == 1:
            yield from _article(draft, next(iter(date.values())), options)
        elif order := proven_order() or options.date_order:
            yield from _article(draft, date[order], options)
        else:  # Stored undated, it would be stored a second time once the user has given the order.
            first_unsettled, unsettled = first_unsettled or (draft, date), unsettled + 1
    if first_unsettled:
        yield _unsettled(*first_unsettled, unsettled)


def _proven_order(findings: Iterable[Draft | Notice]) -> DateOrder | None:
    """The order that the file's dates prove, unless they prove neither or both."""
    dates = (parse_published(draft.published) for draft in findings if isinstance(draft, Draft))
    orders = {order for date in dates if isinstance(date, dict) and len(date) == 1 for order in date}
    return orders.pop() if len(orders) == 1 else None


def _unsettled(draft: Draft, date: Readings, count: int) -> Notice:
    left_out = "this article was" if count == 1 else f"{count:,} articles with such dates were"
    return Notice(
        Trouble.FAILED,
        draft.place,
        f"{draft.published!r} may be {date['day-first'].words} or {date['month-first'].words}, and the file's other "
        f"dates do not settle it, so {left_out} not read: give --date-order day-first or --date-order month-first",
    )


def _article(draft: Draft, date: Period | None, options: ReadOptions) -> Iterator[Article | Notice]:
    if len(draft.text) + len(draft.title) > limits.RECORD_CHARACTERS:
        yield Notice(Trouble.FAILED, draft.place, limits.RECORD_TOO_LONG)
        return
    title = clean_line(draft.title)
    text = storable(draft.text) if options.verbatim else clean_text(draft.text)
    if not text.strip():
        text = title
    if not text:
        yield Notice(Trouble.EMPTY, draft.place, "it has neither a title nor a text")
        return
    if date is None and not is_blank(draft.published):
        yield Notice(Trouble.BAD_DATE, draft.place, f"{str(draft.published)[:60]!r} is not a date")
    yield Article(
        text=text,
        id=storable(draft.id).strip(),
        title=title,
        published=date,
        source=clean_line(draft.source),
        section=clean_line(draft.section),
        url=storable(draft.url).strip(),
        collections=tuple(dict.fromkeys(filter(None, map(clean_line, draft.collections)))),
    )
