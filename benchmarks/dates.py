"""Accuracy and speed of the event-date resolver, beside dateparser's `search_dates`.

    python -m benchmarks.dates data/dates

Only expressions that name a day, a month or a year of the common era count, on either side. A found one is right
when it overlaps a gold one of the same value, and is left out when it overlaps a gold one of another kind.
"""

import argparse
import datetime
import json
import re
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from indexer.languages.english.dates.finder import find_dates
from indexer.languages.english.sentences.splitter import split_sentences
from indexer.periods import Period

CORPORA = {"timebank": "TimeBank", "aquaint": "AQUAINT", "meantime": "MEANTIME", "wikiwars": "WikiWars"}
HELD_OUT = slice(2, None, 3)  # No rule was written with the errors of these documents in view.
_CALENDAR = re.compile(r"(\d{4}(?:-\d\d(?:-\d\d)?)?)(?:T.*)?")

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


def timeloom_tags(text: str, published: str | None) -> Iterator[Tag]:
    for start, end, period in find_dates(text, Period.parse(published) if published else None):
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


def rows(name: str, tagger: Tagger, corpora: Sequence[list[Document]], cases: list[Document]) -> Iterator[list[str]]:
    right = sum([tag.value for tag in tagger(case["text"], case["published"])] == case["expect"] for case in cases)
    list(tagger("It began on 3 May 2010.", "2010-05-04"))  # Pays for imports and for compiling the rules.
    started = time.process_time()
    tags = [[list(tagger(document["text"], document["published"])) for document in corpus] for corpus in corpora]
    seconds = time.process_time() - started
    sentences = sum(len(split_sentences(document["text"])) for corpus in corpora for document in corpus)
    pairs = list(zip(corpora, tags, strict=True))
    yield [name, *(f"{f1(*pair):.3f}" for pair in pairs), f"{right} of {len(cases)}", f"{sentences / seconds:,.0f}"]
    yield ["  held-out third", *(f"{f1(corpus[HELD_OUT], found[HELD_OUT]):.3f}" for corpus, found in pairs)]


def growth() -> Iterator[str]:
    """Text made of nothing but near misses and dates. Four times as much should take four times as long."""
    for piece in ("1", "1914-", "the ", "May 3 to ", "Monday and ", "in May, two days later ", " ", "\n", "a.b/("):
        seconds = []
        for size in (100_000, 400_000):
            text = "On 3 May 1914 " + piece * (size // len(piece))
            started = time.process_time()
            find_dates(text, Period.of(2010, 4, 20))
            seconds.append(time.process_time() - started)
        yield f"{piece!r:28}{seconds[0]:8.3f} s{seconds[1]:8.3f} s{seconds[1] / seconds[0]:6.1f} times"


def _read(path: Path) -> list[Document]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines if line.strip()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder of the gold corpora, and of any *cases.jsonl")
    parser.add_argument("--skip-dateparser", action="store_true", help="it takes most of the time")
    parser.add_argument("--growth", action="store_true", help="also time hostile texts of 100 kB and 400 kB")
    options = parser.parse_args()
    corpora = [_read(options.data / f"{name}.jsonl") for name in CORPORA]
    cases = [case for path in sorted(options.data.glob("*cases.jsonl")) for case in _read(path)]
    table = [["F1", *CORPORA.values(), "Cases", "Sentences/s"], *rows("Timeloom", timeloom_tags, corpora, cases)]
    if not options.skip_dateparser:
        table += rows("dateparser", dateparser_tags, corpora, cases)
    for name, *cells in table:
        print(f"{name:18}", *(f"{cell:>11}" for cell in cells))
    if options.growth:
        print("", *growth(), sep="\n")


if __name__ == "__main__":
    main()
