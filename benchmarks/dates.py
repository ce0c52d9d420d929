"""Accuracy and speed of the event-date resolver, beside dateparser's `search_dates`.

    python -m benchmarks.dates data/dates
    python -m benchmarks.dates data/languages/dates   # Corpora named by their language: de-krauts.jsonl.

Only expressions that name a day, a month or a year of the common era count, on either side. A found one is right
when it overlaps a gold one of the same value, and is left out when it overlaps a gold one of another kind.
"""

import argparse
import datetime
import functools
import itertools
import json
import re
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from indexer.languages import for_code
from indexer.periods import Period

CORPORA = {"timebank": "TimeBank", "aquaint": "AQUAINT", "meantime": "MEANTIME", "wikiwars": "WikiWars"}
HELD_OUT = slice(2, None, 3)  # No rule was written with the errors of these documents in view.
_CALENDAR = re.compile(r"(\d{4}(?:-\d\d(?:-\d\d)?)?)(?:T.*)?")
_HOSTILE = {
    "en": ("the ", "May 3 to ", "Monday and ", "in May, two days later "),
    "de": ("3. bis ", "Montag und ", "um 18 Uhr ", "im Mai, zwei Tage später ", "Brand vom 3. Mai "),
    "nl": ("3 mei ",),
}

Document = dict[str, Any]


class Tag(NamedTuple):
    start: int
    end: int
    value: str

    @property
    def calendar_value(self) -> str | None:
        match = _CALENDAR.fullmatch(self.value)
        return match[1] if match else None

    def overlaps(self, other: "Tag") -> bool:
        return self.start < other.end and other.start < self.end


Tagger = Callable[[str, str | None], Iterator[Tag]]


def timeloom_tags(text: str, published: str | None, code: str = "en") -> Iterator[Tag]:
    for start, end, period in for_code(code).find_dates(text, Period.parse(published) if published else None):
        yield Tag(start, end, period.iso)


def dateparser_tags(text: str, published: str | None) -> Iterator[Tag]:
    """`search_dates` gives neither offsets nor precision, so each phrase is found again and asked for its own."""
    from dateparser.date import DateDataParser
    from dateparser.search import search_dates

    settings: Any = {"PREFER_DATES_FROM": "past"}
    if published:
        settings["RELATIVE_BASE"] = datetime.datetime.fromisoformat(published)
    parser = DateDataParser(languages=["en"], settings=settings)
    position = 0
    for phrase, moment in search_dates(text, languages=["en"], settings=settings) or ():
        if (start := text.find(phrase, position)) >= 0:
            position = start + len(phrase)
            length = {"year": 4, "month": 7}.get(parser.get_date_data(phrase).period or "", 10)
            yield Tag(start, position, moment.isoformat()[:length])


def f1(documents: Sequence[Document], tags: Sequence[Sequence[Tag]]) -> float:
    right = counted = 0
    for document, found in zip(documents, tags, strict=True):
        gold = [Tag(timex["start"], timex["end"], timex["value"] or "") for timex in document["timexes"]]
        missed = [tag for tag in gold if tag.calendar_value]
        counted += len(missed)
        for tag in (tag for tag in found if tag.calendar_value):
            if same := [
                other for other in missed if other.overlaps(tag) and other.calendar_value == tag.calendar_value
            ]:
                missed.remove(same[0])
                right += 1
            counted += bool(same) or not any(other.overlaps(tag) and not other.calendar_value for other in gold)
    return 2 * right / max(counted, 1)


def timed(tagger: Tagger, documents: Sequence[Document], code: str) -> tuple[list[list[Tag]], float]:
    """The tags of each document, and the sentences that were read in a second."""
    for document in documents[:1] if tagger is dateparser_tags else documents:  # A rule is compiled at its first use.
        list(tagger(document["text"], document["published"]))
    started = time.process_time()
    tags = [list(tagger(document["text"], document["published"])) for document in documents]
    seconds = time.process_time() - started
    return tags, sum(len(for_code(code).split_sentences(document["text"])) for document in documents) / seconds


def rows(name: str, tagger: Tagger, corpora: Sequence[list[Document]], cases: list[Document]) -> Iterator[list[str]]:
    right = sum([tag.value for tag in tagger(case["text"], case["published"])] == case["expect"] for case in cases)
    tags, speed = timed(tagger, [document for corpus in corpora for document in corpus], "en")
    remaining = iter(tags)
    pairs = [(corpus, list(itertools.islice(remaining, len(corpus)))) for corpus in corpora]
    yield [name, *(f"{f1(*pair):.3f}" for pair in pairs), f"{right} of {len(cases)}", f"{speed:,.0f}"]
    yield ["  held-out third", *(f"{f1(corpus[HELD_OUT], found[HELD_OUT]):.3f}" for corpus, found in pairs)]


def english_table(folder: Path, with_dateparser: bool) -> Iterator[list[str]]:
    corpora = [_read(folder / f"{name}.jsonl") for name in CORPORA]
    cases = [case for path in sorted(folder.glob("*cases.jsonl")) for case in _read(path)]
    yield ["F1", *CORPORA.values(), "Cases", "Sentences/s"]
    yield from rows("Timeloom", timeloom_tags, corpora, cases)
    if with_dateparser:
        yield from rows("dateparser", dateparser_tags, corpora, cases)


def languages_table(paths: Sequence[Path]) -> Iterator[list[str]]:
    yield ["", "F1", "Held-out", "Sentences/s"]
    for path in paths:
        code, corpus = path.name[:2], _read(path)
        tags, speed = timed(functools.partial(timeloom_tags, code=code), corpus, code)
        yield [path.stem, f"{f1(corpus, tags):.3f}", f"{f1(corpus[HELD_OUT], tags[HELD_OUT]):.3f}", f"{speed:,.0f}"]


def growth() -> Iterator[str]:
    """Text made of nothing but near misses and dates. Four times as much should take four times as long."""
    for code, pieces in _HOSTILE.items():
        for piece in (*pieces, "1", "1914-", " ", "\n", "a.b/("):
            seconds = []
            for size in (100_000, 400_000):
                text = "3.5.1914 " + piece * (size // len(piece))
                started = time.process_time()
                for_code(code).find_dates(text, Period.of(2010, 4, 20))
                seconds.append(time.process_time() - started)
            yield f"{code} {piece!r:28}{seconds[0]:8.3f} s{seconds[1]:8.3f} s{seconds[1] / seconds[0]:6.1f} times"


def _read(path: Path) -> list[Document]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines if line.strip()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder of the gold corpora, and of any *cases.jsonl")
    parser.add_argument("--skip-dateparser", action="store_true", help="it takes most of the time")
    parser.add_argument("--growth", action="store_true", help="also time hostile texts of 100 kB and 400 kB")
    options = parser.parse_args()
    others = sorted(options.data.glob("??-*.jsonl"))
    table = languages_table(others) if others else english_table(options.data, not options.skip_dateparser)
    for name, *cells in table:
        print(f"{name:18}", *(f"{cell:>11}" for cell in cells))
    if options.growth:
        print("", *growth(), sep="\n")


if __name__ == "__main__":
    main()
