"""How often an article's language is detected wrongly, and what detection costs.

    python -m benchmarks.detection data

Each set is in one language. Its texts are detected as if in an archive of English, which gives no help to the others.
The cost is processor time, with the loading of the model, as a part of a whole ingest of full articles.
"""

import argparse
import itertools
import os
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from indexer.detector import Detector
from indexer.ingest import Ingest, Terms
from indexer.languages import for_code
from indexer.languages.detection import detect
from indexer.readers import ReadOptions, read
from indexer.records import Article
from timeloom import Archive

_ENGLISH_SETS = {
    "Current Events": "archives/current-events.*",
    "Wikinews": "archives/wikinews.*",
    "US outlets": "archives/us-outlets.*",
    "OCR pages": "archives/ocr-1916.*",
    "Timeline17, tokenised": "timelines/t17/*/articles.*",
    "Entities, tokenised": "timelines/entities/*/articles.*",
}


def articles(paths: Iterable[Path]) -> Iterator[Article]:
    records = read(sorted(paths), ReadOptions(verbatim=True))
    return (replace(record, language="") for record in records if isinstance(record, Article))


def report_cost(sample: list[Article]) -> None:
    began = time.process_time()
    labelled = list(Detector().with_languages(sample))
    detecting = time.process_time() - began
    with tempfile.TemporaryDirectory() as folder, Archive(folder, create=True) as archive:
        began = sum(os.times()[:4])  # With the processes that analyse.
        Ingest(archive.store, Terms("timed", "rules")).run(labelled)
        ingesting = sum(os.times()[:4]) - began
    print(f"{len(sample):,} articles: {detecting:.1f} s to detect, {detecting / ingesting:.1%} of the time to store")


def report_errors(name: str, code: str, texts: Iterable[str]) -> None:
    found = Counter(detect(text, "en") for text in texts)
    total, untold = found.total(), found.pop(None, 0)
    del found[code]
    print(f"{name:24} {total:8,} texts {untold:6,} too short {found.total():4,} wrong", *found.most_common(5))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--ingested", type=int, default=10_000, help="How many articles the cost is measured on.")
    options = parser.parse_args()
    report_cost(list(itertools.islice(articles(options.data.glob(_ENGLISH_SETS["US outlets"])), options.ingested)))

    for name, pattern in _ENGLISH_SETS.items():
        texts = [article.text for article in articles(options.data.glob(pattern))]
        report_errors(name, "en", texts)
        if "tokenised" in name:
            report_errors("  in lower case", "en", map(str.lower, texts))
    by_language = defaultdict[str, list[str]](list)
    for path in sorted(options.data.glob("languages/dates/*")):
        by_language[path.name[:2]] += [article.text for article in articles([path])]
    for code, texts in by_language.items():
        language = for_code(code)
        report_errors(language.name, code, texts)
        openings = (text[slice(*span)] for text in texts for span in language.split_sentences(text)[:10])
        report_errors("  by sentence", code, openings)


if __name__ == "__main__":
    main()
