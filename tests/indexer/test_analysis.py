import os
import subprocess
import sys

import pytest

WORKER = """
import multiprocessing, sys
from indexer import analysis
from indexer.records import Article

lifeline, held_end = multiprocessing.Pipe(duplex=False)
analysis._start_worker(lifeline, sys.argv[1])
sentences = analysis.analyse(Article("Dr. Lee left. Gen. Ray stayed."), "rules").sentences
print(len(sentences), bool(sys.modules.get("torch")))
"""


def sentences_and_torch(names, **environment):
    command = [sys.executable, "-c", WORKER, names]
    return subprocess.check_output(command, text=True, env=os.environ | environment).split()


@pytest.mark.parametrize(("names", "has_torch"), [("rules", "False"), ("spacy:any", "True")])
def test_a_worker_loads_torch_only_where_a_model_may_need_it(names, has_torch):
    assert sentences_and_torch(names) == ["2", has_torch]


def test_a_plug_in_of_spacy_can_still_import_torch(tmp_path):
    (tmp_path / "plug_in.py").write_text("import torch\n")
    (record := tmp_path / "plug_in-1.0.dist-info").mkdir()
    (record / "METADATA").write_text("Name: plug_in\nVersion: 1.0\n")
    (record / "entry_points.txt").write_text("[spacy_factories]\nplugged = plug_in:torch\n")
    assert sentences_and_torch("rules", PYTHONPATH=str(tmp_path)) == ["2", "True"]
