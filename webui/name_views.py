"""What the addresses of a list of names and of one name say."""

from typing import Annotated, Literal

import msgspec

from tasks.requests import NamesRequest
from webui.addresses import View
from webui.query_text import any_of_names, narrowed
from webui.views import ComparisonView

MOST_NAMES = 200


class NamesView(View, frozen=True):
    """`a` and `b` are the names that are ticked for each side of a comparison."""

    endpoint = "names.page"

    query: str = ""
    by: Literal["articles", "lift"] = "articles"
    limit: Annotated[int, msgspec.Meta(ge=1, le=MOST_NAMES)] = 25
    type: Literal["all", "person", "place", "organisation"] = "all"
    find: str = ""
    a: tuple[str, ...] = ()
    b: tuple[str, ...] = ()

    @property
    def request(self) -> NamesRequest:
        return NamesRequest(self.query or "*", self.by, None if self.type == "all" else self.type, self.find or None)

    @property
    def more(self) -> int:
        return min(2 * self.limit, MOST_NAMES)

    @property
    def comparison(self) -> ComparisonView:
        return ComparisonView(*(narrowed(self.query, any_of_names(*side)) for side in (self.a, self.b)))

    def opening(self, name: str) -> "NameView":
        return NameView(name, self.query)


class NameView(View, frozen=True):
    """A name within a query. The articles of the short forms in `also` count as its own."""

    endpoint = "names.profile"

    name: str
    query: str = ""
    also: tuple[str, ...] = ()

    @property
    def topic(self) -> str:
        """In the query language."""
        return narrowed(self.query, any_of_names(self.name, *self.also))

    def opening(self, name: str) -> "NameView":
        return NameView(name, self.query)

    def only(self, form: str) -> str:
        """A query for the articles that have a short form, and are not counted."""
        return narrowed(self.query, any_of_names(form), f"-({any_of_names(self.name, *self.also)})")
