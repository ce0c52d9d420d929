"""The date-word-sentence graph and its eight meta-paths (section 3.2)."""

from dataclasses import dataclass, fields, replace
from typing import Any, NamedTuple, Self

import numpy as np
import torch
from scipy.sparse import csr_array
from torch import Tensor

from summarizer.arrays import Array, scale_rows, sparse, unit_rows, values_at, with_values
from summarizer.encoder import load_english
from summarizer.timeline.hetertls.date_features import date_features
from summarizer.timeline.hetertls.profiles import Profiles
from summarizer.timeline.hetertls.shortlist import Shortlist
from summarizer.timeline.hetertls.text_features import pair_features, sentence_features, word_features

# In the order of their update (Eqs. 7 to 12). A path runs from the node that is updated to its neighbours.
META_PATHS = {
    "word": ("word-sentence", "word-date"),
    "date": ("date-word", "date-word-date", "date-word-sentence"),
    "sentence": ("sentence-word", "sentence-word-sentence", "sentence-word-date"),
}
_NEIGHBOURS = 6  # Two-hop paths join nearly every pair, so each node keeps its strongest.
_CONTEXT_TOKENS, _SENTENCE_TOKENS, _WORD_TOKENS = 64, 40, 4
_FIRST_WORD_TOKEN = 1990


class Edges(NamedTuple):
    target: Tensor
    source: Tensor
    weight: Tensor

    def to(self, device: torch.device) -> "Edges":
        return Edges(*(part.to(device) for part in self))


@dataclass(frozen=True)
class Graph:
    """A pair is a date and a word of its sentences. A use is a sentence and one of its words."""

    features: dict[str, Tensor]  # For dates, words, sentences and pairs.
    feature_names: dict[str, list[str]]
    paths: dict[str, Edges]
    sentence_date: Tensor
    sentence_input: Tensor  # Token ids, or the transformer's vectors.
    word_tokens: Tensor
    word_stem: Tensor  # The column of each word in the sub-corpus's matrices.
    pair_date: Tensor
    pair_word: Tensor
    use_sentence: Tensor
    use_pair: Tensor

    def to(self, device: torch.device) -> Self:
        def move(value: Any) -> Any:
            if isinstance(value, dict):
                return {key: move(item) for key, item in value.items()}
            return value.to(device) if isinstance(value, Tensor | Edges) else value

        return replace(self, **{field.name: move(getattr(self, field.name)) for field in fields(self)})


def build_graph(profiles: Profiles, listed: Shortlist, encoder: str, device: torch.device) -> Graph:
    sentences, model = profiles.evidence.sentences, load_english()
    counts = sentences.counts[listed.sentence]
    words = np.unique(counts.indices)
    counts = counts[:, words].sorted_indices()
    of_date = sparse(listed.date, np.arange(len(listed.date)), (len(listed.dates), len(listed.date)))
    date_counts = (of_date @ counts).sorted_indices()
    pairs, uses = date_counts.tocoo(), counts.tocoo()
    texts = [sentences.texts[row] for row in listed.sentence]
    word_tokens = model.tokens(sentences.spellings[words].tolist(), _WORD_TOKENS)
    of_words = word_features(profiles, listed, words) | {
        # The tokenizer lists whole words from the commonest down, which tells a word's rarity outside the topic.
        "rarity in English": np.log(np.maximum(1, word_tokens.max(axis=1) - _FIRST_WORD_TOKEN)),
        "in pieces": word_tokens[:, 1] > 0,
    }
    of_pairs = pair_features(profiles, listed, pairs.row, words[pairs.col]) | {
        "share of candidates": np.sqrt(pairs.data / (of_date.sum(axis=1)[pairs.row] + 1)),
        **{name: values[pairs.col] for name, values in of_words.items()},
    }
    features = {
        "date": date_features(profiles, listed.dates),
        "word": of_words,
        "sentence": sentence_features(profiles, listed),
        "pair": of_pairs,
    }
    pair_numbers = with_values(date_counts, np.arange(pairs.nnz))
    return Graph(
        features={kind: torch.tensor(np.stack(list(named.values()), 1)).float() for kind, named in features.items()},
        feature_names={kind: list(named) for kind, named in features.items()},
        paths=meta_paths(tf_inverse(counts), tf_inverse(date_counts)),
        sentence_date=_indices(listed.date),
        sentence_input=(
            torch.from_numpy(model.sentence_vectors(texts, _CONTEXT_TOKENS, str(device)))
            if encoder == "transformer"
            else _indices(model.tokens(texts, _SENTENCE_TOKENS))
        ),
        word_tokens=_indices(word_tokens),
        word_stem=_indices(words),
        pair_date=_indices(pairs.row),
        pair_word=_indices(pairs.col),
        use_sentence=_indices(uses.row),
        use_pair=_indices(values_at(pair_numbers, listed.date[uses.row], uses.col)),
    )


def tf_inverse(counts: csr_array) -> csr_array:
    """TF-ISF where the rows are sentences, and TF-IDATEF where they are dates (Eqs. 15 to 17)."""
    frequencies = scale_rows(counts, 1 / np.maximum(1, counts.sum(axis=1)))
    holders = np.bincount(counts.indices, minlength=counts.shape[1])
    return with_values(counts, frequencies.data * np.log(counts.shape[0] / holders[counts.indices]))


def meta_paths(sentence_word: csr_array, date_word: csr_array) -> dict[str, Edges]:
    """The neighbours along each path (Definition 2), from the two kinds of weighted edge."""
    to_word = {"sentence": sentence_word, "date": date_word}
    paths = {}
    for kind, weights in to_word.items():
        edges = weights.tocoo()
        paths[f"{kind}-word"] = Edges(_indices(edges.row), _indices(edges.col), torch.from_numpy(edges.data))
        paths[f"word-{kind}"] = Edges(_indices(edges.col), _indices(edges.row), torch.from_numpy(edges.data))
        for other, other_weights in to_word.items():
            paths[f"{kind}-word-{other}"] = _strongest(unit_rows(weights), unit_rows(other_weights))
    return paths


def _strongest(targets: csr_array, sources: csr_array) -> Edges:
    blocks = []
    for start in range(0, targets.shape[0], 1024):  # The whole product can be large.
        strengths = torch.from_numpy((targets[start : start + 1024] @ sources.T).toarray())
        blocks.append(strengths.topk(min(_NEIGHBOURS, sources.shape[0]), dim=1))
    weight, source = (torch.cat(parts) for parts in zip(*blocks, strict=True))
    target, place = (weight > 0).nonzero(as_tuple=True)
    return Edges(target, source[target, place], weight[target, place])


def _indices(values: Array) -> Tensor:
    return torch.from_numpy(values.astype(np.int64))
