"""Whether a query loses a match that it had in release 1.0.

    git worktree add ../release a35e4fb
    python -m benchmarks.lost_matches ARCHIVE ../release

ARCHIVE is a folder that release 1.0 wrote. A copy of it is asked as it is, after `migrate`, and after `reindex`.
The queries are made from its own texts, most of them around punctuation, capitals and letters beyond ASCII.
"""

import argparse
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from indexer.query.tree import Everything
from tasks.search.queries import Reader
from timeloom import Archive, TimeloomError

_ASK_THE_RELEASE = """
import json, sys
from tasks.queries import resolve
from timeloom import Archive, TimeloomError

store, answers = Archive(sys.argv[1]).store, {}
for query in json.load(sys.stdin):
    try:
        answers[query] = store.ids(resolve(query, store))
    except TimeloomError:
        pass
json.dump(answers, sys.stdout)
"""
# `word` is a rare or an odd one, `pair` is it with the next, `stub` its start, and `other` is from the same text.
_SHAPES = (
    "{word}", "{word}", "{pair}", '"{pair}"', '"{pair}*"', "{stub}*", "{word}*", "{word}?", "{upper}", "{lower}",
    "title:{word}", "{other} -{word}", '{other} NOT "{pair}"', "{other} -{stub}*", "{other} -{upper}",
    "({word} OR {stub}) {other}", "{other} -({word} OR {pair})", "“{pair}”", "'{pair}'", "{other} -title:{word}",
)  # fmt: skip
_KINDS_OF_WORD = (r"\w{5}", r"[^\x00-\x7f]", r"[^\x00-\x7f‘’“”–—]", r"\w[^\w\s]+\w", r"[A-Z]\.?[A-Z]", r"[*?~=/:!&|^]")


def made_up_queries(texts: Sequence[str], each: int) -> Iterator[str]:
    chance = random.Random(0)
    for kind in map(re.compile, _KINDS_OF_WORD):
        for text in chance.choices([text for text in texts if kind.search(text)] or texts, k=each):
            words = text.split(" ")
            at = chance.choice([at for at, word in enumerate(words) if kind.search(word)] or [0])
            word, other = words[at], max(chance.choices(words, k=3), key=len)
            forms = {"stub": word[: chance.randint(3, 6)], "upper": word.upper(), "lower": word.lower()}
            yield chance.choice(_SHAPES).format(word=word, pair=" ".join(words[at : at + 2]), other=other, **forms)


def released_answers(release: Path, location: Path, queries: Sequence[str]) -> dict[str, list[str]]:
    command, environment = [sys.executable, "-c", _ASK_THE_RELEASE, str(location)], os.environ | {"PYTHONPATH": "."}
    return json.loads(
        subprocess.check_output(command, input=json.dumps(queries).encode(), cwd=release, env=environment)
    )


def report(state: str, archive: Archive, answers: Mapping[str, list[str]]) -> None:
    reader, losing = Reader(archive.store), 0
    for query, ids in answers.items():
        try:
            lost = sorted(set(ids).difference(archive.store.ids(reader.read(query))))
        except TimeloomError as error:
            lost = [f"refused: {error}"]
        if lost:
            losing += 1
            print(f"  {query!r} loses {len(lost)} of {len(ids)}:", *lost[:3])
    print(f"{state}: {losing} of {len(answers):,} queries lose a match", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("archive", type=Path)
    parser.add_argument("release", type=Path)
    parser.add_argument("--each", type=int, default=700, help="How many queries are made for each kind of word.")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        location = shutil.copytree(options.archive, Path(folder, "copy"))
        with Archive(location) as archive:
            texts = [indexed.article.text for indexed in archive.store.get(archive.store.ids(Everything()))]
            answers = released_answers(options.release, location, list(made_up_queries(texts, options.each)))
            matching = {query: ids for query, ids in answers.items() if ids}
            report("As written", archive, matching)
            archive.migrate()
            report("Migrated", archive, matching)
            archive.reindex()
            report("Reindexed", archive, matching)


if __name__ == "__main__":
    main()
