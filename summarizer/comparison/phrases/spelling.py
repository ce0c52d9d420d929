"""How the articles write a run of stems."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from indexer.languages import Language
from indexer.words import located_words

_BREAK = re.compile(r"""[,;:()\[\]"“”„«»¿¡—–!?|*\\]| [-'‘]""")
_USUAL = 0.05  # Of the uses of the commonest spelling.


class _Use(NamedTuple):
    form: str
    is_first: bool
    is_abbreviated: bool


def spellings(stems: Sequence[str], texts: Iterable[str], language: Language) -> list[str]:
    """The usual ones, the commonest first.

    There is none if punctuation mostly runs through the words, which then only happen to stand in a row, or if they
    end in an abbreviation, such as "Calif." after a senator's name.
    """
    uses = [use for text in texts for use in _uses(list(stems), text, language)]
    counts = Counter(use.form.lower() for use in uses if not (use.is_abbreviated or _BREAK.search(use.form)))
    if 2 * counts.total() <= len(uses):
        return []
    usual = [form for form, count in counts.most_common() if count >= _USUAL * max(counts.values())]
    # A sentence's first word has a capital for that reason alone.
    within = Counter(use.form for use in uses if not use.is_first) or Counter(use.form for use in uses)
    cased = {form.lower(): form for form, _ in reversed(within.most_common())}
    return [cased.get(form, form) for form in usual]


def singular_first(forms: list[str]) -> list[str]:
    """As a dictionary lists a phrase, where the articles use the singular too."""
    singular = forms[0].removesuffix("s")
    return list(dict.fromkeys([singular, *forms])) if singular in forms else forms


def _uses(stems: list[str], text: str, language: Language) -> Iterator[_Use]:
    located = list(located_words(text))
    found = [language.stem(word) for _, word in located]
    for first, word in enumerate(found):
        if word == stems[0] and found[first : first + len(stems)] == stems:
            start, end = located[first][0].start, located[first + len(stems) - 1][0].end
            is_abbreviated = text.startswith(".", end) and first + len(stems) < len(found)
            yield _Use(" ".join(text[start:end].split()), first == 0, is_abbreviated)
