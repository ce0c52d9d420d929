"""An archive must give the same matches where PyStemmer is not installed."""

import importlib
import json
import re

import pytest

from indexer.languages.stemming import _ALGORITHMS, snowball
from tasks.demo import SAMPLE_FOLDER

OTHER_WORDS = "elecciones gouvernements wahlen regierungen nazionali inundacoes verkiezingen выборами εκλογες"


def in_python(algorithm):
    module = importlib.import_module(f"snowballstemmer.{algorithm}_stemmer")
    return getattr(module, f"{algorithm.title()}Stemmer")().stemWord


def test_the_stemmers_in_python_give_the_stems_of_those_in_c():
    library = pytest.importorskip("Stemmer", reason="it has no wheel for this Python")
    lines = (line for file in SAMPLE_FOLDER.glob("*.jsonl") for line in file.read_bytes().splitlines())
    english = sorted({word for line in lines for word in re.findall(r"\w+", json.loads(line)["text"].lower())})
    assert len(english) > 900
    for code, algorithm in _ALGORITHMS.items():
        words = english if code == "en" else [*OTHER_WORDS.split(), *english[::20]]
        assert list(map(in_python(algorithm), words)) == list(map(snowball(code), words)), code
    assert set(library.algorithms()) - set(_ALGORITHMS.values()) == {"porter", "dutch_porter"}
