"""Which names a list shows, and in what order. Whatever is left out, each count is that of a search."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from indexer.errors import InputError, NotFoundError
from indexer.query.tree import Everything, Query
from indexer.stores.fields import label_key
from indexer.stores.protocol import Store
from summarizer.results.listing import with_provenance
from summarizer.results.names import Name, NameList
from tasks.requests import NamesRequest
from tasks.search.name_book import NameBook
from tasks.search.names.merging import suggested_merges
from tasks.search.names.survey import Survey
from tasks.search.queries import advice, advice_on_name, resolve
from tasks.summaries.provenance import provenance
from tasks.upkeep.extractor import unfinished_reindex

_CANDIDATES = 1000  # Of the commonest names, for a filter or another order to choose among.
_FEWEST_FOR_TYPICAL = 2
_RELATED_IN_LIST, _RELATED_IN_PROFILE = 5, 20
_MOST_LEFT_OUT = 8  # In one note.
_LONGEST_IN_NOTE = 60


def list_names(store: Store, request: NamesRequest, limit: int) -> NameList:
    if limit < 0:
        raise InputError("The number of names cannot be negative")
    book = NameBook(store)
    survey = Survey(store, book, resolve(request.query, store))
    commonest, _ = book.values.tally(survey.query, _CANDIDATES + 5 * limit)
    choice, is_ranked = _Choice(book, survey), request.by == "lift" and survey.query != Everything()
    if request.find:
        candidates = choice.found(request.find, request.type)
    else:
        candidates = choice.findings(_by_evidence(survey, commonest) if is_ranked else commonest, request.type)
    names = [survey.describe(name, _RELATED_IN_LIST) for name in itertools.islice(candidates, limit)]
    if not request.find:
        names.sort(key=lambda name: (-(name.evidence or 0) if is_ranked else 0, -name.articles, name.name))
    shown = [name.name for name in names]
    suggested = suggested_merges(book, shown if request.find else commonest, shown)
    notes = [*unfinished_reindex(store), *advice(request.query, store), *choice.notes()]
    listed = NameList(request.query, names, notes, suggested)
    return with_provenance(listed, provenance(request, store, f"--limit={limit}"))


def profile(store: Store, name: str, query: str = "*", also: Sequence[str] = ()) -> Name:
    """One name, within the articles that match a query. The articles of the names in `also` count as its own."""
    book = NameBook(store)
    meant = book.meanings(name)[0]
    if not book.size(meant):
        raise NotFoundError(advice_on_name(name, book))
    own = book.filter(meant, *(meaning for form in also for meaning in book.meanings(form)))
    survey = Survey(store, book, resolve(query, store), focus=own)
    described = survey.describe(book.spelling(meant) or meant, _RELATED_IN_PROFILE, own)
    return replace(described, left_out=book.left_out(meant, survey.query, own))


def count_names(store: Store, query: Query, limit: int) -> dict[str, int]:
    """The commonest names in the matching articles, with their numbers of articles."""
    book = NameBook(store)
    return book.values.commonest(query, limit, keep=lambda name: not book.full_names(name))


def _by_evidence(survey: Survey, counts: dict[str, int]) -> list[str]:
    """Those that are commoner here than elsewhere, the least likely to be so by chance first."""
    least = min(survey.matched, _FEWEST_FOR_TYPICAL)
    evidence = survey.evidence({name: count for name, count in counts.items() if count >= least})
    return sorted((name for name in evidence if evidence[name] >= 0), key=lambda name: -evidence[name])


class _Choice:
    """It reads only as many candidates as are asked for, and notes those that it has passed over."""

    def __init__(self, book: NameBook, survey: Survey) -> None:
        self._book, self._survey = book, survey
        self._short_forms: list[str] = []
        self._boilerplate: list[str] = []

    def findings(self, names: Iterable[str], type: str | None) -> Iterator[str]:
        for name in self._of_type(names, type):
            if full_names := self._book.full_names(name):
                self._short_forms.append(f"{name} ({' or '.join(full_names[:2])})")
            elif self._survey.mentions.is_boilerplate(name):
                self._boilerplate.append(name[:_LONGEST_IN_NOTE])
            else:
                yield name

    def found(self, typed: str, type: str | None) -> Iterator[str]:
        """A short form stands for itself only where a search for it would."""
        book, query = self._book, self._survey.query
        meant = book.meanings(typed)[0]
        exact = [book.spelling(meant) or meant] if book.values.count(query, [meant])[meant] else []
        near = (name for name in book.resembling(typed, query, is_thorough=True) if len(book.meanings(name)) == 1)
        seen = set()
        for name in self._of_type(itertools.chain(exact, near), type):
            if (key := label_key(name)) not in seen:
                seen.add(key)
                yield name

    def notes(self) -> Iterator[str]:
        if short := ", ".join(self._short_forms[:_MOST_LEFT_OUT]):
            yield f"Left out as short forms: {short}. Merge one into its full name to count it there."
        if credited := ", ".join(self._boilerplate[:_MOST_LEFT_OUT]):
            yield f"Left out as mostly boilerplate or an outlet's own name: {credited}."

    def _of_type(self, names: Iterable[str], type: str | None) -> Iterator[str]:
        return (name for name in names if not type or self._survey.mentions.type_of(name) == type)
