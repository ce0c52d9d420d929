"""Where a run of capitalised words splits into names: "Tony Blair of Britain" does, and "Bank of England" does not."""

import re
from collections.abc import Iterator

from indexer.languages.english.names import lexicon
from indexer.languages.english.names.lexicon import KINDS, KNOWN, PORTFOLIOS, QUALIFIERS, looks_ordinary, title_in
from indexer.records import Span

LINKS = frozenset({"of", "the", "for", "on", "and"})

_JOINT = re.compile(r" (of the|and the|of|for|on|and) | ?(['’]s?) ")
_OWNERS = frozenset({"People", "Peoples", "Women", "Men", "Children", "Workers", "Lord", "King", "Queen", "Year"})
_TAKES_ON = lexicon.INSTITUTIONS | {"Convention", "Conference", "Panel", "Treaty", "War"}
_KNOWN_JOINTS = frozenset(
    (name[: joint.start()].split()[-1], joint[1], name[joint.end() :].split()[0])
    for name in KNOWN
    for joint in _JOINT.finditer(name)
)


def parts(run: str) -> Iterator[Span]:
    start = 0
    for joint in _JOINT.finditer(run):
        if not _holds(run[start : joint.start()], joint[1], run[joint.end() :].partition(" ")[0]):
            yield Span(start, joint.start())
            start = joint.end()
    yield Span(start, len(run))


def _holds(before: str, link: str | None, right: str) -> bool:
    """A possessive has no `link`."""
    left = before.rpartition(" ")[2]
    right = right.removesuffix("'s").removesuffix("’s")
    if (left, link, right) in _KNOWN_JOINTS:
        return True
    if link is None:
        return left in _OWNERS
    if link == "and the" or left in lexicon.CALENDAR or right in lexicon.CALENDAR:
        return False
    if link == "and":  # "Food and Drug Administration"
        has_title = any(title_in(word) and word != "Justice" for word in (left, right))
        is_open = left not in KINDS and right not in QUALIFIERS and not has_title
        return is_open and looks_ordinary(left) and looks_ordinary(right)
    if title_in(left):  # "Secretary of State"
        return right in PORTFOLIOS or (looks_ordinary(right) and right not in QUALIFIERS and right != "United")
    if link == "on":
        return left in _TAKES_ON
    if link == "for":
        return left in KINDS and looks_ordinary(right)
    return (left in KINDS and before not in KNOWN) or (left == before and looks_ordinary(left))
