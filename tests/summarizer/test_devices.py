import subprocess
import sys

import pytest
import torch

from summarizer.devices import choose_device, may_use_gpu, on_device, repeatably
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


def test_without_torch_what_needs_it_says_so(flood_archive):
    script = """
import sys
from timeloom import Archive

class NoTorch:
    def find_spec(self, name, *_):
        if name == "torch":
            raise ModuleNotFoundError(name=name)

sys.meta_path.insert(0, NoTorch())
with Archive(sys.argv[1]) as archive:
    print(bool(archive.timeline("flood", match="exact", method="datewise").entries))
    archive.timeline("flood", match="exact")
"""
    ended = subprocess.run([sys.executable, "-c", script, flood_archive.store.location], capture_output=True, text=True)
    assert ended.stdout == "True\n", ended.stderr
    assert "ModelError: This needs PyTorch" in ended.stderr
