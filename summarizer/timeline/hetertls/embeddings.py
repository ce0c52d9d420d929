"""The pretrained model: its token table for the default encoder, and the whole of it for the transformer."""

import functools
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors import SafetensorError, safe_open
from tokenizers import Tokenizer

from indexer.errors import ModelError
from summarizer.arrays import Array

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
WIDTH = 384
_FILES = ("tokenizer.json", "model.safetensors")
_HOW_TO_GET_IT = (
    f"On a connected machine run `hf download {MODEL} --local-dir FOLDER`, then set TIMELOOM_MODEL to that folder. "
    "--method datewise needs no model."
)


class TokenTable:
    def __init__(self, folder: Path) -> None:
        try:
            with safe_open(folder / "model.safetensors", "pt") as weights:
                self.vectors: torch.Tensor = weights.get_tensor("embeddings.word_embeddings.weight").float()
        except (OSError, SafetensorError) as error:
            raise ModelError(f"Cannot read the model in {folder}: {error}. {_HOW_TO_GET_IT}") from None
        if self.vectors.shape[1] != WIDTH:
            raise ModelError(f"The model in {folder} is not {MODEL}, which the weights need. {_HOW_TO_GET_IT}")
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()

    def encode(self, texts: Sequence[str], length: int) -> Array:
        """Token ids, cut or padded with 0 to one length."""
        ids = np.zeros((len(texts), length), np.int64)
        encodings = self._tokenizer.encode_batch_fast([text[: 20 * length] for text in texts], add_special_tokens=False)
        for row, encoding in zip(ids, encodings, strict=True):
            row[: len(encoding)] = encoding.ids[:length]
        return ids


def token_table() -> TokenTable:
    return _token_table(model_folder())


def sentence_vectors(texts: Sequence[str], device: torch.device) -> torch.Tensor:
    distinct, rows = np.unique(np.array(texts, object), return_inverse=True)
    vectors = _transformer(model_folder(), str(device)).encode(
        distinct.tolist(), batch_size=64, show_progress_bar=False
    )
    return torch.from_numpy(vectors[rows])


def model_folder() -> Path:
    if named := os.environ.get("TIMELOOM_MODEL"):
        if missing := [name for name in _FILES if not Path(named, name).is_file()]:
            raise ModelError(f"TIMELOOM_MODEL is {named}, which has no {missing[0]}. {_HOW_TO_GET_IT}")
        return Path(named)
    return _download()


@functools.cache
def _download() -> Path:
    """Fetched once; after that, the network is not asked again."""
    from huggingface_hub import snapshot_download, try_to_load_from_cache

    cached = [try_to_load_from_cache(MODEL, name) for name in _FILES]
    if all(isinstance(path, str) for path in cached):
        return Path(cached[0]).parent
    try:
        folder = Path(snapshot_download(MODEL, allow_patterns=["*.json", "vocab.txt", "model.safetensors"]))
    except Exception as error:  # The hub's client raises its own errors, and those of the libraries under it.
        raise ModelError(f"Cannot fetch the model {MODEL} ({type(error).__name__}). {_HOW_TO_GET_IT}") from None
    if not all((folder / name).is_file() for name in _FILES):
        raise ModelError(f"The model {MODEL} was fetched only in part. {_HOW_TO_GET_IT}")
    return folder


_token_table = functools.cache(TokenTable)


@functools.cache
def _transformer(folder: Path, device: str) -> Any:
    try:
        from sentence_transformers import SentenceTransformer
        from transformers.utils.logging import disable_progress_bar
    except ImportError:
        raise ModelError("--encoder transformer needs sentence-transformers: install the `transformer` extra") from None
    disable_progress_bar()
    model = SentenceTransformer(str(folder), device=device, local_files_only=True)
    model.max_seq_length = 64
    return model
