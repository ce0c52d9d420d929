"""Fits the maps from the multilingual model's space into the English one's, and measures them.

    python -m benchmarks.alignment ARCHIVE... --output summarizer/trained/multilingual.safetensors

Both models read the same English text: the archives' leads, a few words of each as a query, and their vocabulary.
The multilingual model puts translations side by side, so a map that holds for English holds for its other languages.
"""

import argparse
import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from indexer.languages import DEFAULT
from indexer.query.tree import Everything
from summarizer.arrays import Array, unit_vectors
from summarizer.encoder import load_english
from summarizer.encoder.files import MULTILINGUAL, model_folder
from summarizer.encoder.multilingual import Alignment, Unaligned, aligned
from summarizer.evidence.bags import LETTERS
from tasks.archive import Archive

_ARTICLES, _SENTENCES, _TOKENS = 30_000, 2500, 32
_QUERY_WORDS = 3
_HELD_OUT = 10  # Every tenth.


def fit(sources: Array, targets: Array) -> Array:
    """A rotation and one scale (orthogonal Procrustes), with an offset. Least squares would make all texts alike."""
    own, wanted = sources - sources.mean(axis=0), targets - targets.mean(axis=0)
    left, _, right = np.linalg.svd(own.T @ wanted)
    rotation = left @ right * np.linalg.norm(wanted) / np.linalg.norm(own)
    return np.vstack([rotation, targets.mean(axis=0) - sources.mean(axis=0) @ rotation])


def measured(name: str, sources: Array, targets: Array) -> Array:
    """The map from all the pairs. What is printed is for a map that never saw those that it is measured on."""
    is_seen = np.arange(len(sources)) % _HELD_OUT > 0
    found = {"raw": unit_vectors(sources[~is_seen])}
    found["mapped"] = aligned(sources[~is_seen], fit(sources[is_seen], targets[is_seen]))
    for kind, vectors in found.items():
        cosines = vectors @ targets[~is_seen].T
        is_nearest = cosines.argmax(axis=1) == np.arange(len(cosines))
        print(f"{name:9} {kind:6} cosine {cosines.trace() / len(cosines):.2f}  nearest its own {is_nearest.mean():.2f}")
    return fit(sources, targets)


def leads(archives: Sequence[str], chance: random.Random) -> list[str]:
    found = []
    for place in archives:
        with Archive(place) as archive:
            ids = archive.store.ids(Everything())
            articles = archive.store.get(chance.sample(ids, min(len(ids), _ARTICLES // len(archives))))
        found += [indexed.article.text[slice(*indexed.sentences[0])] for indexed in articles if indexed.sentences]
    return found


def telling_words(text: str) -> list[str]:
    return [word for word in LETTERS.findall(text) if DEFAULT.stem(word.lower()) not in DEFAULT.stop_stems]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("archives", nargs="+")
    parser.add_argument("--output", type=Path, required=True)
    arguments, chance = parser.parse_args(), random.Random(0)
    english, multilingual = load_english(), Unaligned(model_folder(MULTILINGUAL))
    texts = leads(arguments.archives, chance)

    words = [word for word, _ in Counter(word for text in texts for word in telling_words(text)).most_common()]
    own, wanted = multilingual.words(words), english.words(words)
    of_words = measured("words", own.vectors[wanted.is_whole], wanted.vectors[wanted.is_whole])

    sentences = chance.sample(texts, min(len(texts), _SENTENCES))
    said = map(telling_words, chance.sample(texts, len(sentences)))
    queries = [" ".join(chance.sample(some, min(len(some), _QUERY_WORDS))) for some in said]
    pairs = (model.sentence_vectors([*sentences, *queries], _TOKENS, "cpu") for model in (multilingual, english))
    Alignment(of_words, measured("sentences", *pairs)).save(arguments.output)


if __name__ == "__main__":
    main()
