"""Text to tree.

query  = all ("OR" all)*
all    = one ("AND"? one)*
one    = ("NOT" | "-") one | field? ("(" query ")" | "a phrase" | word)
"""

import re
from collections import deque
from typing import NamedTuple

from indexer.errors import InputError, QueryError
from indexer.periods import Period
from indexer.query.tree import And, Clock, Dated, Everything, HasId, Label, Labelled, Not, Or, Phrase, Query
from indexer.words import words

LONGEST_QUERY = 2000
DEEPEST_NESTING = 10

_TOKEN = re.compile(
    r"""
      (?P<open>\() | (?P<close>\))
    | (?P<operator>OR|AND|NOT)(?![^\s()"“])
    | (?P<minus>-)(?=[\w("“])(?<!:-)
    | (?P<field>(?i:title|source|section|collection|name|published|event|id)):
    | "(?P<quoted>(?:[^"\\]|\\.)*)" | “(?P<curled>[^“”"]*)[”"]
    | (?P<unclosed>["“])
    | (?P<word>[^\s()"“]+)
    """,
    re.VERBOSE | re.DOTALL,
)
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


class _Token(NamedTuple):
    kind: str
    text: str
    position: int


def parse(text: str) -> Query:
    return _Parser(text).parse()


def has_syntax(text: str) -> bool:
    """Whether its words carry quotes, brackets, operators or wildcards. Filters and `-word` do not count."""
    tokens = [(match.lastgroup, match[0]) for match in _TOKEN.finditer(text)]
    before = [None, *(kind for kind, _ in tokens)]
    own = (token for token, previous in zip(tokens, before, strict=False) if previous not in ("field", "minus"))
    return any(kind not in ("word", "field", "minus") or written.endswith("*") for kind, written in own)


def quote(value: str) -> str:
    """Any value, written so that a filter reads it back unchanged."""
    return '"' + value.replace("\\", "\\\\").replace('"', '\\"') + '"'


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        if len(text) > LONGEST_QUERY:
            raise QueryError(f"A query may have {LONGEST_QUERY} characters at most", text, LONGEST_QUERY)
        if unstorable := _UNSTORABLE.search(text):
            raise QueryError("This character is not text", text, unstorable.start())
        self.tokens = deque(token for match in _TOKEN.finditer(text) if (token := self._token(match)))
        self.tokens.append(_Token("end", "", len(text)))

    def parse(self) -> Query:
        if self._next.kind == "end":
            raise QueryError("The query has no words: use * for every article", self.text, 0)
        query = self._any(field="", depth=0)
        if self._next.kind == "close":
            raise self._error("This bracket was never opened", self._next)
        return query

    def _token(self, match: re.Match[str]) -> _Token | None:
        kind = str(match.lastgroup)
        token = _Token(kind, match[kind], match.start())
        match kind:
            case "unclosed":
                raise self._error("This quotation mark is never closed", token)
            case "operator":
                return token._replace(kind=token.text)
            case "minus":
                return token._replace(kind="NOT")
            case "quoted" | "curled":
                return token._replace(kind="quoted", text=re.sub(r'\\(["\\])', r"\1", token.text))
            case "word" if (
                token.text != "*" and not words(token.text) and not self.text.endswith(":", 0, match.start())
            ):
                return None  # Punctuation on its own, as in "Marks & Spencer".
        return token

    def _any(self, field: str, depth: int) -> Query:
        parts = [self._all(field, depth)]
        while self._take("OR"):
            parts.append(self._all(field, depth))
        return parts[0] if len(parts) == 1 else Or(tuple(parts))

    def _all(self, field: str, depth: int) -> Query:
        parts = [self._one(field, depth)]
        while self._next.kind not in ("OR", "close", "end"):
            self._take("AND")
            parts.append(self._one(field, depth))
        return parts[0] if len(parts) == 1 else And(tuple(parts))

    def _one(self, field: str, depth: int) -> Query:
        token = self.tokens.popleft()
        if depth > DEEPEST_NESTING:
            raise self._error(f"A query may nest {DEEPEST_NESTING} levels deep at most", token)
        match token.kind:
            case "NOT":
                return Not(self._one(field, depth + 1))
            case "field":
                if self._next.kind not in ("open", "word", "quoted"):
                    raise self._error(f"{token.text}: needs a value", token)
                return self._one(token.text.lower(), depth)
            case "open":
                query = self._any(field, depth + 1)
                if not self._take("close"):
                    raise self._error("This bracket is never closed", token)
                return query
            case "word" | "quoted":
                return self._leaf(field, token)
        found = "the end" if token.kind == "end" else repr(token.text)
        raise self._error(f"Expected a word but found {found}", token)

    def _leaf(self, field: str, token: _Token) -> Query:
        if field in ("", "title"):
            if token.text == "*":
                return Everything()
            if not (phrase := words(token.text)):
                raise self._error("This phrase has no words", token)
            return Phrase(tuple(phrase), is_prefix=token.text.endswith("*"), title_only=bool(field))
        if field in tuple(Clock):
            return self._dated(Clock(field), token)
        if token.kind == "word" and token.text.endswith("*"):
            raise self._error(f"{field}: takes a whole value, not a prefix", token, len(token.text) - 1)
        return HasId(token.text) if field == "id" else Labelled(Label(field), token.text)

    def _dated(self, clock: Clock, token: _Token) -> Dated:
        start, is_range, end = token.text.partition("..")
        whole = Dated(clock)
        first = self._period(start, token, 0).first if start or not end else whole.first
        if end:
            last = self._period(end, token, len(token.text) - len(end)).last
        else:
            last = whole.last if is_range else self._period(start, token, 0).last
        if first > last:
            raise self._error(f"The range {token.text} ends before it starts", token)
        return Dated(clock, first, last)

    def _period(self, iso: str, token: _Token, offset: int) -> Period:
        try:
            return Period.parse(iso)
        except InputError as error:
            raise self._error(str(error), token, offset) from None

    @property
    def _next(self) -> _Token:
        return self.tokens[0]

    def _take(self, kind: str) -> _Token | None:
        return self.tokens.popleft() if self._next.kind == kind else None

    def _error(self, problem: str, token: _Token, offset: int = 0) -> QueryError:
        return QueryError(problem, self.text, token.position + offset)
