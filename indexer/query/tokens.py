"""Text to tokens."""

import re
from collections.abc import Container, Iterator
from typing import NamedTuple

from indexer.errors import QueryError
from indexer.words import fold, words

LONGEST_QUERY = 50_000
# These are filters in every archive. Any other word before a colon is one only where the archive has such a field.
FILTERS = ("title", "source", "section", "collection", "name", "published", "event", "id", "ingest")

_END = r'(?![^\s()"“])'
_FIELD = re.compile(
    rf"(?P<name>(?i:{'|'.join(FILTERS)})):|(?P<other>[^\W\d_][\w.-]*+):(?![\s)]|$|//|(?:OR|AND|NOT){_END})"
)
_GERMAN_PHRASE = r'„[^„“”"]*+“(?!\w)'
_GERSHAYIM = '(?<=[\u05d0-\u05ea])"(?=[\u05d0-\u05ea])'  # Within a Hebrew abbreviation, it is no quotation mark.
_TOKEN = re.compile(
    rf"""
      (?P<open>\() | (?P<close>\))
    | (?P<operator>OR|AND|NOT){_END}
    | (?P<near>(?i:near|w)/[0-9]{{1,9}}){_END}
    | (?P<minus>-)(?=[\w("“]|{_GERMAN_PHRASE}|[=*][\w"“])(?<!:-)
    | (?P<quoted>(?P<exact>=)?(?:"(?P<straight>(?:[^"\\]|\\.|{_GERSHAYIM})*+)"
        | “(?P<curled>[^“”"]*+)[”"] | (?P<german>{_GERMAN_PHRASE}))
        (?:~(?P<slop>[0-9]{{1,9}}))?)
    | (?P<unclosed>["“])
    | (?P<word>(?:[^\s()"“]|{_GERSHAYIM})++)
    """,
    re.VERBOSE | re.DOTALL,
)
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_OPERANDS = ("word", "quoted")


class Token(NamedTuple):
    """A quoted token's `text` is without its marks. `distance` is the number in `NEAR/5` or after `"a b"~`."""

    kind: str
    text: str
    start: int
    end: int
    is_exact: bool = False
    distance: int | None = None


def tokenise(text: str, fields: Container[str] | None) -> list[Token]:
    """`fields` are the archive's own filters. With None, any word before a colon may be one."""
    if len(text) > LONGEST_QUERY:
        raise QueryError(f"A query may have {LONGEST_QUERY:,} characters at most", text, LONGEST_QUERY)
    if unstorable := _UNSTORABLE.search(text):
        raise QueryError("This character is not text", text, unstorable.start())
    end = Token("end", "", len(text), len(text))
    tokens = [end, *_scan(text, fields), end]
    return [*map(_in_context, tokens, tokens[1:], tokens[2:]), end]


def filter_name(field: str) -> str:
    """What stands before the colon for a file's column: `day_printed` for "Day printed"."""
    name = "_".join(re.findall(r"[^\W_]+", fold(field)))
    return name if name[:1].isalpha() and name not in FILTERS else f"field_{name}".rstrip("_")


def _scan(text: str, fields: Container[str] | None) -> Iterator[Token]:
    position, is_value = 0, False
    while match := _TOKEN.search(text, position):
        token = _field(text, match.start(), fields, is_value) or _token(match)
        follows_colon = text.endswith(":", 0, token.start)
        # Punctuation on its own is dropped, as in "Marks & Spencer".
        if token.kind != "word" or is_value or token.text == "*" or words(token.text) or follows_colon:
            yield token
        position, is_value = token.end, token.kind == "field"


def _field(text: str, start: int, fields: Container[str] | None, is_value: bool) -> Token | None:
    if not (match := _FIELD.match(text, start)):
        return None
    name = match["name"].lower() if match["name"] else filter_name(match["other"])
    if name == "ingest" and not text[match.end() :].lstrip('"(')[:1].isdigit():  # Without an id, it is only a word.
        return None
    is_filter = match["name"] or (not is_value and (fields is None or name in fields))
    return Token("field", name, *match.span()) if is_filter else None


def _token(match: re.Match[str]) -> Token:
    token = Token(str(match.lastgroup), match[0], *match.span())
    match token.kind:
        case "unclosed":
            raise QueryError("This quotation mark is never closed", match.string, token.start)
        case "operator":
            return token._replace(kind=token.text)
        case "minus":
            return token._replace(kind="NOT")
        case "near":
            return token._replace(distance=int(token.text.partition("/")[2]))
        case "quoted":
            slop = int(match["slop"]) if match["slop"] else None
            inside = match["straight"] or match["curled"] or (match["german"] or "")[1:-1]
            return token._replace(text=inside, is_exact=bool(match["exact"]), distance=slop)
    return token._replace(is_exact=token.text.startswith("="))


def _in_context(before: Token, token: Token, after: Token) -> Token:
    """`W/2` is an operator only between two things that it can join."""
    is_between = before.kind in (*_OPERANDS, "close") and after.kind in (*_OPERANDS, "open", "field")
    return token._replace(kind="word", distance=None) if token.kind == "near" and not is_between else token
