"""What the address of a count says."""

from typing import Any

from indexer.query.parser import quote
from indexer.query.tree import Clock
from tasks.options import options_of
from tasks.requests import CountRequest
from tasks.search.facets import FACETS
from webui.addresses import View, parameters_for
from webui.query_text import narrowed
from webui.views import SearchView

_CountParameters: Any = parameters_for(CountRequest)


class CountView(_CountParameters, View, frozen=True):
    endpoint = "counts.page"

    @property
    def request(self) -> CountRequest:
        return CountRequest(narrowed(self.query), **{name: getattr(self, name) for name in options_of(CountRequest)})

    def articles(self, field: str | None, value: str | None, period: str | None) -> SearchView:
        """The search that finds a row's articles."""
        search = SearchView(self.query, start=period, end=period, clock=Clock(self.clock), match=self.match)
        if field is None or value is None:
            return search
        if field in FACETS:
            return search.toggling(field, value)
        return search.but(query=narrowed(self.query, f"{field}:{quote(value)}"))
