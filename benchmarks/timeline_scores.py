"""Date-aligned ROUGE and date F1 of timelines against references, as news-tls reports them.

    python -m benchmarks.timeline_scores data/timelines/t17 results/hetertls/t17

The second folder holds a TOPIC.jsonl for each topic, with a timeline a line, in the order of the topic's references.
tilse aligns the dates: install it with `pip install --no-deps tilse`.
"""

import argparse
import datetime
import functools
import itertools
import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np
import pyrouge
from nltk.stem.porter import PorterStemmer
from tilse.data import timelines as tilse
from tilse.evaluation.rouge import TimelineRougeEvaluator

MEASURES = ("AR1", "AR2", "DateF1")

Timeline = Mapping[datetime.date, Sequence[str]]
Tokenised = Sequence[Sequence[str]]


class _Rouge:
    """ROUGE-1.5.5's counts, with its stop words and stems. tilse would start Perl for each pair of dates."""

    def __init__(self) -> None:
        data = Path(pyrouge.__file__).parent / "tools" / "ROUGE-1.5.5" / "data"
        self._stop_words = frozenset((data / "smart_common_words.txt").read_text().split())
        self._lemmas: dict[str, str] = {}
        for path in sorted(data.glob("WordNet-2.0-Exceptions/*.exc")):
            self._lemmas |= {form: lemma for form, lemma, *_ in map(str.split, path.read_text().splitlines())}
        self._porter = functools.cache(PorterStemmer(PorterStemmer.MARTIN_EXTENSIONS).stem)

    def score_summary(self, summary: Tokenised, references: Mapping[str, Tokenised]) -> dict[str, int]:
        """The hits, and the n-grams of the peer and of the model, under the names that tilse reads."""
        [reference] = references.values()
        peer_stems, model_stems = self._stems(summary), self._stems(reference)
        counts: dict[str, int] = {}
        for measure, grams in (("rouge_1", list), ("rouge_2", itertools.pairwise)):
            peer, model = Counter(grams(peer_stems)), Counter(grams(model_stems))
            totals = {"h": (peer & model).total(), "p": peer.total(), "m": model.total()}
            counts |= {f"{measure}_{letter}_count": total for letter, total in totals.items()}
        return counts

    def _stems(self, sentences: Tokenised) -> list[str]:
        words = re.findall(r"[a-z0-9]+", " ".join(itertools.chain(*sentences)).lower())
        kept = (word for word in words if word not in self._stop_words)
        return [(self._lemmas.get(word) or self._porter(word)) if len(word) > 3 else word for word in kept]


def score(pairs: Iterable[tuple[Timeline, Timeline]]) -> dict[str, float]:
    """Each measure's F1 of the mean precision and the mean recall, over (predicted, reference) pairs."""
    means = np.mean([_precisions_and_recalls(predicted, reference) for predicted, reference in pairs], axis=0)
    return {
        measure: round(float(2 * precision * recall / (precision + recall)), 4) if precision + recall else 0.0
        for measure, (precision, recall) in zip(MEASURES, means, strict=True)
    }


def score_folder(dataset: Path, predictions: Path) -> dict[str, float]:
    pairs: list[tuple[Timeline, Timeline]] = []
    for path in sorted(dataset.glob("*/timelines.jsonl")):
        references = [reference for reference in read_timelines(path) if reference]
        predicted = read_timelines(made := predictions / f"{path.parent.name}.jsonl")
        if len(predicted) != len(references):
            raise ValueError(f"{made} has {len(predicted)} timelines, but {path} has {len(references)}")
        pairs += zip(predicted, references, strict=True)
    if not pairs:
        raise ValueError(f"{dataset} holds no topic: each is a folder with a timelines.jsonl")
    return score(pairs)


def read_timelines(path: Path) -> list[Timeline]:
    """A timeline a line, as `[[date, [sentence, ...]], ...]`. A date's time of day is ignored."""
    rows = (json.loads(line) for line in path.read_bytes().splitlines() if line.strip())
    return [{datetime.date.fromisoformat(date[:10]): sentences for date, sentences in row} for row in rows]


def _precisions_and_recalls(predicted: Timeline, reference: Timeline) -> list[tuple[float, float]]:
    if not predicted:
        return [(0, 0)] * len(MEASURES)
    aligned = _evaluator().evaluate_align_date_content_costs_many_to_one(
        tilse.Timeline(predicted), tilse.GroundTruth([tilse.Timeline(reference)])
    )
    right_dates = len(predicted.keys() & reference.keys())
    rouge = [(aligned[measure]["precision"], aligned[measure]["recall"]) for measure in ("rouge_1", "rouge_2")]
    return [*rouge, (right_dates / len(predicted), right_dates / len(reference))]


@functools.cache
def _evaluator() -> TimelineRougeEvaluator:
    evaluator = TimelineRougeEvaluator(measures=["rouge_1", "rouge_2"], rouge_computation="reimpl")
    evaluator.rouge = _Rouge()  # tilse's own reimplementation splits and stems otherwise than the original.
    return evaluator


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("dataset", type=Path)
    parser.add_argument("predictions", type=Path)
    arguments = parser.parse_args()
    try:
        print(json.dumps(score_folder(arguments.dataset, arguments.predictions)))
    except (OSError, ValueError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
