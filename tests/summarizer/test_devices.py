import json
import subprocess
import sys

import pytest
import torch

from summarizer.devices import choose_device, may_use_gpu, on_device, repeatably
from tests import flood
from timeloom import ModelError

needs_no_gpu = pytest.mark.skipif(torch.cuda.is_available(), reason="needs a machine with no GPU")


def failing_once(error):
    failures = [error]

    def compute(device):
        if failures:
            raise failures.pop()
        return device.type

    return compute


@pytest.mark.parametrize(
    "error",
    [
        torch.cuda.OutOfMemoryError(),
        RuntimeError("StandardGpuResources: alloc fail type FlatData (cudaMalloc error out of memory [2])"),
        RuntimeError("CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`"),
    ],
    ids=["torch", "FAISS", "cuBLAS"],
)
def test_the_cpu_takes_over_when_memory_runs_out(error):
    assert on_device("auto", failing_once(error)) == ("cpu", ["The GPU ran out of memory, so the CPU did this work."])


def test_another_fault_is_not_hidden():
    with pytest.raises(RuntimeError, match="shapes"):
        on_device("auto", failing_once(RuntimeError("shapes cannot be multiplied")))


@needs_no_gpu
def test_asking_for_a_missing_gpu_is_an_error():
    with pytest.raises(ModelError, match="--device cuda cannot be used"):
        choose_device("cuda")


@needs_no_gpu
def test_a_gpu_that_torch_sees_but_cannot_compute_on(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    device, (note,) = on_device("auto", lambda device: device.type)
    assert device == "cpu"
    assert note.startswith("This torch cannot compute on the GPU (")
    with pytest.raises(ModelError, match="cuda cannot be used: this torch cannot compute on the GPU"):
        choose_device("cuda")


def test_determinism_is_asked_for_only_during_the_work():
    with repeatably():
        assert torch.are_deterministic_algorithms_enabled()
    assert not torch.are_deterministic_algorithms_enabled()


def test_without_torch_no_gpu_is_tried(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    monkeypatch.setattr("summarizer.devices._has_driver", lambda: True)
    assert not may_use_gpu("auto")


WITHOUT_TORCH = """
import json, sys
from click.testing import CliRunner
from timeloom.cli import main

class NoTorch:
    def find_spec(self, name, *_):
        if name == "torch":
            raise ModuleNotFoundError(name=name)

sys.meta_path.insert(0, NoTorch())
results = [CliRunner().invoke(main, arguments, catch_exceptions=False) for arguments in json.loads(sys.argv[1])]
print(json.dumps([[result.exit_code, "need PyTorch" in result.stderr] for result in results]))
"""


def test_an_intel_mac_gets_what_the_manual_says(tmp_path):
    topic = flood.write_topic(tmp_path)
    working = [
        ["ingest", str(topic / "articles.jsonl")],
        ["search", "flood"],
        ["count", "flood"],
        ["names"],
        ["compare", "flood", "cricket"],
        ["timeline", "flood", "--match", "exact", "--method", "datewise"],
    ]
    refused = [
        ["search", "flood volcano", "--match", "story"],
        ["timeline", "flood"],
        ["timeline", "flood", "--match", "exact"],
        ["train", str(topic), "--output", "weights"],
    ]
    command = [sys.executable, "-c", WITHOUT_TORCH, json.dumps([*working, *refused])]
    ended = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert ended.returncode == 0, ended.stderr
    assert json.loads(ended.stdout) == [[0, False]] * len(working) + [[1, True]] * len(refused)
