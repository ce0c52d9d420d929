"""An outlet's name, without what exports add to it: "Fox Online News" and "FoxNews.com" are both Fox."""

import re

from indexer.caches import remembering
from indexer.languages import DEFAULT
from indexer.words import word_set, words

_PADDING = word_set("the news online web com org net edition website digital print newspaper")
_DESKS = word_set("opinion editorial blog blogs")
_JOINED = re.compile(r"(?<=^The)(?=[A-Z])|(?<=[^\W_])(?=News\b)")


@remembering
def outlet_key(name: str, *, with_desk: bool = True) -> str:
    """Analysts keep a desk such as "Opinion" apart from the news, though it has the same outlet."""
    padding = _PADDING if with_desk else _PADDING | _DESKS
    return "".join(word for word in words(_JOINED.sub(" ", name)) if word not in padding)


def is_own_name(name: str, source: str) -> bool:
    """So are "CNN Polling" and "Fox News Sunday". Kenya is not the name of "Kenya Online"."""
    if not (outlet := outlet_key(source, with_desk=False)):
        return False
    is_branded = name.startswith((outlet.upper(), f"{outlet.title()} News")) and len(outlet) > 2
    return is_branded or (outlet == outlet_key(name, with_desk=False) and DEFAULT.names.type_of(name, ()) != "place")
