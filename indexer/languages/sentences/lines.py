"""Which line breaks end a paragraph, and which only wrap a line."""

import re
from collections.abc import Iterator

from indexer.languages.sentences.spans import is_lower_case

PARAGRAPHS_WITH_DATELINES = 4  # A title or a byline may come first.

_WRAP_WIDTHS = range(28, 101)
_FULL_LINE = 0.8  # Of the width, with the next word. Text that was wrapped in a proportional font is ragged.

_LINE_BREAK = re.compile(r"\n\s*")
_FIRST_WORD = re.compile(r"\S{0,40}")
_LIST_ITEM = re.compile(r"[-*•#]\s|\w[.)]\s")
_WRAPPED_SENTENCE = re.compile(r"\n(?<=[\w,]\n)[a-z]")
_FINISHED = re.compile(r"(?<!\.\w)[.:]$")


def paragraph_starts(text: str, unfinished: re.Pattern[str]) -> Iterator[int]:
    """`unfinished` finds, at the end of a line, a word that no sentence and no heading ends with."""
    width = max(map(len, text.split("\n")))
    is_wrapped = width in _WRAP_WIDTHS and _WRAPPED_SENTENCE.search(text.replace("\r", "").replace(" \n", "\n"))
    line_start = 0
    for gap in _LINE_BREAK.finditer(text):
        line, line_start = text[line_start : gap.start()].rstrip(), gap.end()
        if gap[0].count("\n") > 1 or _LIST_ITEM.match(text, line_start):
            yield line_start
            continue
        next_word = next(_FIRST_WORD.finditer(text, line_start))[0]
        is_full = is_wrapped and len(line) + len(next_word) >= width * _FULL_LINE
        runs_on = is_lower_case(text, line_start) and not _FINISHED.search(line[-4:])
        if not (is_full or runs_on or unfinished.search(line[-10:])):
            yield line_start
