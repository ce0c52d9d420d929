"""Headlines with no grammar to go by: only what lies wholly before or after the main clause is cut."""

import re

from indexer.languages.sentences.datelines import DATELINE
from indexer.languages.tabled.cues.table import HeadlineTable, WordingTable
from indexer.languages.tabled.phrases import any_phrase, anywhere
from indexer.records import Span

_SHORTEST, _LONGEST = 6, 14  # Words.
_REACH = 800  # Characters. No cut is sought in a longer sentence, which bounds the work on any text.

_COMMA = re.compile(r",\s+")
_PAIRS = (("(", ")"), ("«", "»"), ("[", "]"))
_QUOTE = re.compile('["“”„]')
_OUTLET = re.compile(r" (?:\| .{1,40}|[—–-] (?:[A-Z][\w.'’]*+ ?(?:[a-z]{2,5} (?=[A-Z]))?){1,3})$")
_NO_REPORT = re.compile(r"[?!¿¡…]|\.\.\.")


class Headlines:
    def __init__(self, table: HeadlineTable, wording: WordingTable) -> None:
        self._frame, self._dependent = anywhere(table.frames), anywhere(f"{table.frames}, {table.dependent}")
        self._attribution = anywhere(wording.attribution)
        self._no_subject = anywhere(f"{wording.pronouns}, {wording.dangling}, {table.tails}")
        self._tail = re.compile(rf"\s?;\s|,\s+{any_phrase(table.tails)}|,?\s{any_phrase(table.bare_tails)}")
        self._label = re.compile(rf"(?:\W*{any_phrase(table.labels)}\s?(?:[:|—–]|[.-] )\s*)+", re.IGNORECASE)
        self._no_news = re.compile(
            rf"(?:^|[:|—–-] )\W?(?:{any_phrase(table.genres)}\s?(?:[:|—–]|[.-] |$)|{any_phrase(table.questions)})"
            rf"|\b{any_phrase(f'{table.teasers}, {wording.speech}')}",
            re.IGNORECASE,
        )

    def main_clause(self, sentence: str) -> Span:
        dateline = DATELINE.match(sentence)
        start, end = dateline.end() if dateline and dateline.end() < len(sentence) else 0, len(sentence)
        if end > _REACH:
            return Span(start, end)
        for tail in reversed(list(self._tail.finditer(sentence, start))):
            kept, dropped = sentence[start : tail.start()], sentence[tail.end() : end]
            if len(sentence[start:end].split()) > _LONGEST and self._can_end(kept, dropped):
                end = tail.start()
        return Span(start + self._frame_length(sentence[start:end]), end)

    def news_title(self, title: str) -> Span | None:
        label, outlet = self._label.match(title), _OUTLET.search(title)
        start, end = label.end() if label else 0, outlet.start() if outlet else len(title)
        report = title[start:end]
        is_report = report and not (report.isupper() or _NO_REPORT.search(report) or self._no_news.search(title))
        return Span(start, end) if is_report else None

    def _can_end(self, kept: str, dropped: str) -> bool:
        """After a further comma the main clause may go on. Whose claim it is always stays."""
        is_unfinished = self._dependent.match(kept) and not _COMMA.search(kept)
        is_needed = _COMMA.search(dropped) or self._attribution.search(dropped)
        return _stands_alone(kept) and not (is_unfinished or is_needed)

    def _frame_length(self, clause: str) -> int:
        """With more commas than one, it is unclear which ends the frame."""
        frame, *rest = _COMMA.split(clause)
        if len(rest) != 1 or not self._frame.match(frame) or self._attribution.search(frame):
            return 0
        leans = self._no_subject.match(rest[0]) or self._attribution.match(rest[0])
        return len(clause) - len(rest[0]) if _stands_alone(rest[0]) and not leans else 0


def _stands_alone(clause: str) -> bool:
    is_balanced = all(clause.count(a) == clause.count(b) for a, b in _PAIRS) and len(_QUOTE.findall(clause)) % 2 == 0
    return is_balanced and len(clause.split()) >= _SHORTEST
