"""Finding the model's files: in a folder that the user names, or fetched once."""

import functools
import os
from pathlib import Path

from indexer.errors import ModelError

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
TOKENIZER, WEIGHTS = "tokenizer.json", "model.safetensors"
HOW_TO_GET_IT = (
    f"On a connected machine run `hf download {MODEL} --local-dir FOLDER`, then set TIMELOOM_MODEL to that folder."
)


def model_folder() -> Path:
    if named := os.environ.get("TIMELOOM_MODEL"):
        if missing := [name for name in (TOKENIZER, WEIGHTS) if not Path(named, name).is_file()]:
            raise ModelError(f"TIMELOOM_MODEL is {named}, which has no {missing[0]}. {HOW_TO_GET_IT}")
        return Path(named)
    return _download()


@functools.cache
def _download() -> Path:
    """Once the files are there, the network is not asked again."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    cached = [try_to_load_from_cache(MODEL, name) for name in (TOKENIZER, WEIGHTS)]
    if all(isinstance(path, str) for path in cached):
        return Path(cached[0]).parent
    try:
        hf_hub_download(MODEL, TOKENIZER)
        return Path(hf_hub_download(MODEL, WEIGHTS)).parent
    except Exception as error:  # The hub's client raises its own errors, and those of the libraries under it.
        raise ModelError(f"Cannot fetch the model {MODEL} ({type(error).__name__}). {HOW_TO_GET_IT}") from None
