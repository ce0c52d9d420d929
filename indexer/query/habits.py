"""The syntax of Nexis, Factiva, Lucene and web search that is read here as plain words, and what to write instead."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from indexer.query.terms import Fuzzy
from indexer.query.tokens import FILTERS, Token, filter_name, tokenise
from indexer.scripts import UNSPACED


class Fix(NamedTuple):
    """The query from `start` to `end` has a problem. `replacement` is None where the language has no way to say it."""

    start: int
    end: int
    replacement: str | None
    problem: str


_SPACED = r'(?<=[\s)"])(?:{})(?=\s+\S|[("])'  # Between two terms.
_ENDING = r"(?<=[^\W\d_]{{2}})(?:{})(?![^\s)])"  # At the end of a word.
_OPERATOR_WORDS = "“{}” was read as a word that must match: operators are written in capitals."
_NO_OPERATOR = "“{}” is no operator here, so it was not applied."
_NO_PROXIMITY = "“{}” was read as a word: `NEAR/5` means within five words, in any order."

# A pattern, its replacement, and the problem. Where two overlap, the earlier one holds.
_RULES = (
    (
        r"""(?<![^\s(:-])['‘`]((?:[^'‘’`"]|(?<=\w)['’](?=\w))++)['’](?![^\s)~])""",
        r'"\1"',
        "Single quotation marks are only punctuation: a phrase takes double ones.",
    ),
    (_SPACED.format(r"NOT (?i:near|w)?/\w+"), None, "“{}” has no counterpart: write `a NOT (a NEAR/5 b)`."),
    (_SPACED.format(r"(?i:(?:o?near|adj|pre|around)[/:(]?|[np]?/)(\d\d?)\)?"), r"NEAR/\1", _NO_PROXIMITY),
    (_SPACED.format(r"(?i:(?:w|pre)?/s(?:ent)?)"), "NEAR/25", _NO_PROXIMITY),
    (_SPACED.format(r"(?i:(?:w|pre)?/(?:p|para|seg))|SAME"), "NEAR/75", _NO_PROXIMITY),
    (r'(?<=[\w")])\s?/[Nn](\d\d?)/\s?', r" NEAR/\1 ", _NO_PROXIMITY),
    (_SPACED.format("NEAR"), "NEAR/10", _NO_PROXIMITY),
    (_SPACED.format("ADJ"), "NEAR/0", _NO_PROXIMITY),
    (_ENDING.format(r"!|\$\d?"), "*", "“{}” does not shorten a word here: `*` does."),
    (r"(?<=\w)~(?:0|[3-9]|\d\d+)(?![^\s)])", "~2", "“{}” was read as a number: a word may be one or two letters off."),
    (r'(?<=[\w")])\^[\d.]+(?![^\s)])', "", "“{}” was read as a number: words have no weights."),
    (r'"\*', '*"', "A `*` after a quotation mark does nothing: it goes inside."),
    (r'(?<=")~(?!\d)', "~5", "A `~` after a phrase needs the number of words that may stand between."),
    (_SPACED.format(r"\|\|?"), "OR", _NO_OPERATOR),
    (r'(?<![^\s(])!(?=[\w("])', "-", _NO_OPERATOR),
    (r"(?i:\b(?:singular|plural|allcaps|caps|nocaps))\s?\(([^\s()]+)\)", r"=\1", _NO_OPERATOR),
    (r"(?i:\batleast/?\d+)\s?", "", "“{}” has no counterpart, and was read as a word."),
)
_SCRIPT_RULES = (
    (rf"(?<=[{UNSPACED}])[*?]+(?=[{UNSPACED}])", " NEAR/3 ", "“{}” is no wildcard in a script without spaces."),
)
_WORD_RULES = (
    (_SPACED.format(r"(?:and|And|AND|but)\s+[Nn]ot|and\s+NOT"), "NOT", _OPERATOR_WORDS),
    (r'(?<![^\s()"])[Nn]ot(?=\s+\S|[("])', "NOT", _OPERATOR_WORDS),
    (_SPACED.format("[Oo]r"), "OR", _OPERATOR_WORDS),
)
_EXACT_RULES = (
    (_SPACED.format("and"), "AND", _OPERATOR_WORDS),
    (
        _ENDING.format(r"\?\?+|\?(?=\)|\s+(?:OR|AND|NOT)\b)"),
        "*",
        "A final “{}” is punctuation: `*` stands for any ending.",
    ),
)

_OTHER_NAMES = {
    "title": "title headline hlead hl hd hlp ti intitle",
    "source": "source publication pub sn sc rst outlet media_name",
    "author": "author authors byline by au",
    "section": "section se",
    "language": "language lang la",
    "published": "date pubdate pd publish_date year",
    "": "body text content intext td",
}
_MEANT = {other: name for name, others in _OTHER_NAMES.items() for other in others.split()}
_FOREIGN_FIELD = re.compile(
    r"""(?<![^\s(-])(?P<name>[^\W\d_][\w.]*+)
        (?: (?P<colon>:)(?!//)(?P<gap>\s*) | =(?=[\w("]) | (?:(?<=[A-Z]{4})\s)?(?=\((?P<inside>[^()]*)\)|\() )""",
    re.VERBOSE,
)


def habits(text: str, fields: Collection[str], *, is_story: bool) -> Iterator[Fix]:
    """`fields` are the archive's own filters. A story takes no notice of "and", nor a question of "or" and "not"."""
    tokens = tokenise(text, fields)
    masked = _masked(text, tokens)
    is_question = text.rstrip().endswith("?")
    yield from _foreign_fields(text, masked, [*FILTERS, *fields])
    rules = *_RULES, *_WORD_RULES * (not is_question), *_EXACT_RULES * (not is_story)
    for pattern, replacement, problem in (*rules, *_SCRIPT_RULES * (not text.isascii())):
        for match in re.finditer(pattern, masked):
            typed = text[match.start() : match.end()]
            yield Fix(*match.span(), replacement and match.expand(replacement), problem.format(typed.strip()))
    yield from _mixed_operators(tokens)


def _masked(text: str, tokens: list[Token]) -> str:
    """With underscores for all that is read as it was meant: what is quoted, operators of proximity, and filters."""
    characters = list(text)
    for before, token in zip([tokens[-1], *tokens], tokens, strict=False):
        is_value = before.kind == "field" and before.text != "title" and token.kind == "word"
        start, end = token.start, token.end
        if token.kind == "quoted":
            characters[start:end] = f'"{"_" * (end - start - 2)}"'
        elif token.kind == "field":
            characters[start : end - 1] = "_" * (end - start - 1)
        elif token.kind == "near" or (is_value and token.text[0] not in "'‘`"):
            characters[start:end] = "_" * (end - start)
    return "".join(characters)


def _foreign_fields(text: str, masked: str, filters: list[str]) -> Iterator[Fix]:
    for match in _FOREIGN_FIELD.finditer(masked):
        typed = match["name"]
        name = typed.lower() if typed.lower() in FILTERS else filter_name(typed)
        meant = name if name in filters else _MEANT.get(name)
        if meant is None and match["colon"] and not match["gap"]:
            meant = next(iter(Fuzzy.of(name).among(filters)), None)
        elif meant is None or (match["gap"] and len(name) < 3):
            continue
        if meant is None or meant not in ("", *filters):
            lacking = f"No article here has the field “{meant or typed}”, so “{match[0].strip()}” was read as a word."
            yield Fix(*match.span(), None, f"{lacking} The filters are {_listed(filters)}.")
            continue
        how = f"the filter is written `{meant}:`" if meant else "every search looks in both title and text"
        end, replacement = match.end(), meant and f"{meant}:"
        if meant not in ("", "title") and re.fullmatch(r'(?!.*\b(?:OR|AND|NOT)\b)[^"]+', match["inside"] or ""):
            end, replacement = match.end("inside") + 1, f'{meant}:"{text[slice(*match.span("inside"))]}"'
        yield Fix(match.start(), end, replacement, f"“{match[0].strip()}” was read as a word: {how}.")


def _mixed_operators(tokens: list[Token]) -> Iterator[Fix]:
    """In Nexis, OR binds tighter than AND."""
    levels: list[set[str]] = [set()]
    for token in tokens:
        if token.kind == "open":
            levels.append(set())
        elif token.kind == "close":
            levels.pop()
        elif token.kind in ("AND", "OR"):
            levels[-1].add(token.kind)
            if len(levels[-1]) > 1:
                problem = "AND was applied before OR, as in `(a AND b) OR c`. Brackets give another order."
                yield Fix(token.start, token.start, None, problem)
                return


def _listed(filters: list[str], most: int = 20) -> str:
    return ", ".join(filters[:most]) + (" and more" if len(filters) > most else "")
