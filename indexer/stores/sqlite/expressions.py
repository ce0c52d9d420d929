"""Words in FTS5's own query language. They hold no quotation marks, so quoting them is safe."""

import itertools
import math
import re

from indexer.languages import stem
from indexer.query.tree import Phrase, Side, Window

_MOST_SPELT_OUT = 64
_ONE_TOKEN = re.compile(r"(?:[a-z0-9]|[^\x00-\x7f])+")


def is_one_token(stem: str) -> bool:
    """FTS5 would split or fold anything else, and so find other words."""
    return bool(_ONE_TOKEN.fullmatch(stem))


def of_stem(stem: str, title_only: bool = False) -> str:
    return f'{_columns("stems", title_only)}: "{stem}"'


def of_phrase(phrase: Phrase) -> str:
    kind, words, star = ("words", phrase.words, "*") if phrase.is_prefix else ("stems", map(stem, phrase.words), "")
    return f'{_columns(kind, phrase.title_only)}: "{" ".join(words)}"{star}'


def of_window(window: Window) -> list[str] | None:
    """Expressions of which any may match. FTS5 has no choices within a phrase, so None where there are too many."""
    sides = window.sides
    choices = [choice for side in sides for row in side for choice in row]
    kinds = [kind for kind in ("stems", "words") if any(getattr(choice, kind) for choice in choices)]
    is_uneven = len(sides) > 2 and len(choices) > len(sides)  # FTS5 would count the words of the middle side.
    if len(choices) > 1 and (len(kinds) > 1 or is_uneven or _ways(window) > _MOST_SPELT_OUT):
        return None
    expressions = []
    for kind in kinds:
        for phrases in itertools.product(*(_phrases(side, kind) for side in sides)):
            near = f"NEAR({' '.join(phrases)}, {window.distance + len(sides) - 2})"
            expressions.append(f"{_columns(kind, window.title_only)}: {near if len(sides) > 1 else phrases[0]}")
    return expressions


def _ways(window: Window) -> int:
    sizes = ([math.prod(sum(map(len, choice)) for choice in row) for row in side] for side in window.sides)
    return math.prod(map(sum, sizes))


def _phrases(side: Side, kind: str) -> list[str]:
    rows = (itertools.product(*(getattr(choice, kind) for choice in row)) for row in side)
    return [f'"{" ".join(words)}"' for words in itertools.chain(*rows)]


def _columns(kind: str, title_only: bool) -> str:
    return f"title_{kind}" if title_only else f"{{title_{kind} text_{kind}}}"
