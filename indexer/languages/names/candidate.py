"""What an extractor proposes."""

from typing import NamedTuple

_BRACKETS = ("(", "-LRB- ", "( ")


class Term(NamedTuple):
    """Words that may be a name, in their standard spelling.

    `title` is the word before a person's name, such as "Mrs". A `doubtful` term counts only if the article shows
    elsewhere that it is a name. `follows` is the name before it, where it stands in brackets.
    """

    name: str
    title: str = ""
    doubtful: bool = False
    type: str = ""
    follows: str = ""


Candidate = tuple[int, int, Term]  # Its start and its end. A plain tuple, since an archive has millions.


def after(previous: Candidate, text: str, start: int, term: Term) -> Term:
    """The term at `start`, told what it follows if only an opening bracket lies between the two."""
    _, end, before = previous
    return term._replace(follows=before.name) if start - end < 9 and text[end:start].lstrip() in _BRACKETS else term
