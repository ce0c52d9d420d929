"""What an extractor proposes."""

from typing import NamedTuple


class Candidate(NamedTuple):
    """Words that may be a name, in their standard spelling.

    `title` is the word before a person's name, such as "Mrs". A `doubtful` one counts only if it is found to be a
    name elsewhere in the article. `follows` is the name before it, where it stands in brackets.
    """

    start: int
    end: int
    name: str
    title: str = ""
    doubtful: bool = False
    type: str = ""
    follows: str = ""
