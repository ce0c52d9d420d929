"""Where a query is not read as its writer probably meant it, whether or not it has hits."""

import itertools
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from indexer.errors import QueryError, TooBroadError
from indexer.query.habits import Fix, habits
from indexer.query.parser import Fields, parse, quote
from indexer.query.phrases import read_wording
from indexer.query.terms import Capitals
from indexer.query.tokens import Token, tokenise
from indexer.query.tree import Among, And, Clock, Not, Phrase, Query, in_format_1, wanted, with_leaves
from indexer.stores.expansion import MOST_READ
from indexer.stores.protocol import Store
from indexer.words import words

_MOST_PROBLEMS = 5
_MOST_VALUES, _LONGEST_VALUE = 10, 6  # How many unquoted values are tried with the words after them, and how far.
_LONGEST_SHOWN = 300


class Hint(NamedTuple):
    """`queries` are what to try instead, the likeliest first."""

    problem: str
    queries: tuple[str, ...] = ()

    @property
    def note(self) -> str:
        shown = [f"`{query}`" for query in self.queries if len(query) <= _LONGEST_SHOWN]
        return f"{self.problem} Try {' or '.join(shown)}." if shown else self.problem


def misreadings(text: str, fields: Fields, store: Store, *, is_story: bool) -> list[Hint]:
    tokens = tokenise(text, fields)
    fixes = _apart([*_values_cut_short(text, tokens, fields, store), *habits(text, fields, is_story=is_story)])
    problems = " ".join(list(dict.fromkeys(fix.problem for fix in fixes))[:_MOST_PROBLEMS])
    mended = with_fixes(text, fixes)
    hints = [Hint(problems, (mended,) if mended != text and _is_valid(mended, fields) else ())] if fixes else []
    query = parse(text, fields)
    hints += *_exclusions(query, tokens, store), *_split_wrongly(query, store)
    return hints if is_story else [*hints, *_unread(query, store)]


def with_fixes(text: str, fixes: Iterable[Fix]) -> str:
    for start, end, replacement, _ in sorted(fixes, key=lambda fix: -fix.start):
        if replacement is not None:
            text = text[:start] + replacement + text[end:]
    return text


def _apart(fixes: list[Fix]) -> list[Fix]:
    """In the order of the query. Of two that overlap, the one that came first stays."""
    taken: set[int] = set()
    kept = []
    for fix in fixes:
        if taken.isdisjoint(covered := range(fix.start, fix.end)):
            taken.update(covered)
            kept.append(fix)
    return sorted(kept, key=lambda fix: fix.start)


def _is_valid(text: str, fields: Fields) -> bool:
    try:
        parse(text, fields)
    except QueryError:
        return False
    return True


def _values_cut_short(text: str, tokens: list[Token], fields: Fields, store: Store) -> Iterator[Fix]:
    """`name:Robert Mugabe`, where the archive has that whole value."""
    starts = (
        place
        for place, token in enumerate(tokens)
        if token.kind == "field" and token.text not in ("title", "id", *Clock)
        if [after.kind for after in tokens[place + 1 : place + 3]] == ["word", "word"]
    )
    for place in itertools.islice(starts, _MOST_VALUES):
        field, *following = tokens[place : place + 1 + _LONGEST_VALUE]
        first, *more = itertools.takewhile(lambda token: token.kind == "word", following)
        for last in reversed(more):
            value = quote(text[first.start : last.end])
            if store.count(parse(f"{field.text}:{value}", fields)):
                problem = f"`{field.text}:` took only “{first.text}”: a value of several words needs quotation marks."
                yield Fix(first.start, last.end, value, problem)
                break


def _exclusions(query: Query, tokens: list[Token], store: Store) -> Iterator[Hint]:
    """`-US` rules out only that spelling, which matters where the archive has the other."""
    excluded = {leaf.words for leaf in wanted(Not(query)) if isinstance(leaf, Phrase)}
    typed = (token.text for token in tokens if token.kind == "word" and tuple(words(token.text)) in excluded)
    for word in itertools.islice(dict.fromkeys(typed if excluded else ()), _MOST_VALUES):
        wording = read_wording(word, is_exact=False, title_only=False, is_excluded=False)
        letters = word.replace(".", "").upper()
        other = letters if "." in word else "".join(f"{letter}." for letter in letters)
        is_abbreviation = letters.isascii() and letters.isalpha() and wording.also
        if is_abbreviation and store.count(And((query, Phrase(tuple(words(other)))))):
            yield Hint(f"Ruling out {word} does not rule out {other}: write `-({word} OR {other})` for both.")


def _split_wrongly(query: Query, store: Store) -> Iterator[Hint]:
    if with_leaves(query, in_format_1) != query and store.format_version == 1:
        yield Hint("Release 1.0 indexed this archive, and took words like these for others: run `timeloom migrate`.")


def _unread(query: Query, store: Store) -> Iterator[Hint]:
    for leaf in wanted(query):
        for other in leaf.also if isinstance(leaf, Phrase) else ():
            if capitals := [term.word for term in other.terms if isinstance(term, Capitals)]:
                try:
                    store.count(And((other, Among(()))))  # Among no articles, only the limit is checked.
                except TooBroadError:
                    word = capitals[0]
                    yield Hint(
                        f"More than {MOST_READ:,} articles say “{word}”, too many to read for capitals, so only the"
                        f" spelling with full stops was found. `{word.upper()}` finds both, and “{word}” too."
                    )
