"""The scorecard of `timeloom compare`, beside the paper's ablations and three baselines; or its cost as sides grow.

python -m benchmarks.comparison data/comparisons
python -m benchmarks.comparison data/archives --default-only
python -m benchmarks.comparison data/comparisons data/archives --scale
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.comparison.judge import SIZE, Card, Judge, Summary, summary_of
from benchmarks.comparison.pairs import Case, cases
from benchmarks.comparison.scale import Cost, costs
from benchmarks.comparison.walks import on_contextual_vectors, on_events
from summarizer.comparison.dynamics import rank
from summarizer.comparison.methods import DEFAULT, PLAIN, Method
from summarizer.comparison.pipeline import choose_entries, prepare

_USUAL_PAIRS = Path("data/comparisons")
_VARIANTS = (
    replace(DEFAULT, name="d-apmrrw without the walk", walks=False),
    replace(DEFAULT, name="d-apmrrw without the walk or its teleport", walks=False, contrast_teleport=False),
    replace(DEFAULT, name="d-apmrrw without the contrast teleport", contrast_teleport=False),
    replace(DEFAULT, name="d-apmrrw without the choice for a reader", for_reader=False),
    PLAIN,
    replace(PLAIN, name="APMRRW (no dynamic pass)", dynamic=False),
    replace(PLAIN, name="D-MRRW (no affinity preserving)", absorbing=False),
    replace(PLAIN, name="D-APMRRW* (no reweighting)", reweighting=False),
)
_OTHER_GRAPHS = {"d-apmrrw on events": on_events, "d-apmrrw on contextual vectors": on_contextual_vectors}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="*", type=Path, default=[_USUAL_PAIRS], help=cases.__doc__)
    parser.add_argument("--splits", type=int, default=3, help="How many seeded splits of each pair to average.")
    parser.add_argument("--default-only", action="store_true", help="Leave out the plain method and the ablations.")
    parser.add_argument("--scale", action="store_true", help="Measure time and memory instead.")
    options = parser.parse_args()
    if missing := next((path for path in options.paths if not path.exists()), None):
        parser.error(f"there is no file or folder {missing}")
    found = [case for path in options.paths for case in cases(path)]
    if options.scale:
        _print_costs(costs(found))
    else:
        _print_scorecard(found, [DEFAULT] if options.default_only else [DEFAULT, *_VARIANTS], options.splits)


def _print_scorecard(found: Sequence[Case], methods: Sequence[Method], splits: int) -> None:
    by_method: dict[str, list[Card]] = defaultdict(list)
    by_pair: dict[str, list[Card]] = defaultdict(list)
    for case in found:
        for seed in range(splits):
            judge = Judge(case.sides, seed)
            for name, summary in _summaries(case, judge, methods):
                by_method[name].append(judge.card(summary))
            by_pair[case.name].append(by_method[DEFAULT.name][-1])
    _print_cards("Method", by_method)
    _print_cards(f"Pair, by {DEFAULT.name}", by_pair)


def _summaries(case: Case, judge: Judge, methods: Sequence[Method]) -> Iterator[tuple[str, Summary]]:
    layers, _ = prepare(case.pair(judge.shown))
    for method in methods:
        rankings = rank(layers, SIZE, method)
        yield method.name, summary_of(choose_entries(layers, rankings, SIZE, method))
    for name, rank_by in _OTHER_GRAPHS.items() if len(methods) > 1 else ():
        yield name, summary_of(choose_entries(layers, rank_by(layers), SIZE, DEFAULT))
    yield "LexRank", judge.lexrank()
    yield "Most central sentences", judge.most_central()
    yield "Random sentences", judge.random


def _print_cards(heading: str, cards: Mapping[str, list[Card]]) -> None:
    print(f"\n| {heading:54} | {' | '.join(f'{field:>9}' for field in Card._fields)} |")
    for name, rows in cards.items():
        *shares, words = np.mean(rows, axis=0)
        print(f"| {name:54} | {' | '.join(f'{share:9.3f}' for share in shares)} | {words:9.1f} |")


def _print_costs(measured: Iterator[Cost]) -> None:
    print("| sentences a side | seconds | CPU seconds | peak MB | CPU µs for each added sentence |")
    last = None
    for cost in measured:
        added = f"{5e5 * (cost.cpu_seconds - last.cpu_seconds) / (cost.sentences - last.sentences):.0f}" if last else ""
        print(f"| {cost.sentences:16,} | {cost.seconds:7.1f} | {cost.cpu_seconds:11.1f} ", end="")
        print(f"| {cost.megabytes:7.0f} | {added:>30} |", flush=True)
        last = cost


if __name__ == "__main__":
    main()
