from dataclasses import replace

import pytest
import torch

from indexer.periods import Period
from summarizer.devices import on_device
from summarizer.timeline.hetertls.encoders import token_table
from summarizer.timeline.hetertls.graph import build_graph
from summarizer.timeline.hetertls.judgement import judge
from summarizer.timeline.hetertls.loss import Targets
from summarizer.timeline.hetertls.network import Network
from summarizer.timeline.hetertls.profiles import Profiles
from summarizer.timeline.hetertls.shortlist import shortlist
from summarizer.timeline.hetertls.training import Example, Recipe, joint_loss, make_example, train
from summarizer.weights import SHIPPED, read_header, weights_file
from tasks.requests import TimelineRequest
from tasks.summaries.timelines import gather
from tests import flood

CPU = torch.device("cpu")
needs_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA GPU")


@pytest.fixture(scope="module")
def gathered(flood_archive):
    return gather(TimelineRequest("flood", dates=5), flood_archive.store)


@pytest.fixture(scope="module")
def example(gathered):
    return make_example(
        *gathered, {Period.parse(day): [text] for day, text in flood.REFERENCE.items()}, "cnn-lstm", CPU
    )


def test_both_stages_of_training_lower_the_loss(example):
    _, losses = train([example], Recipe(head_epochs=15, joint_epochs=15), CPU)
    assert losses[14] < 0.7 * losses[0]
    assert losses[-1] < 0.9 * losses[15]


def test_the_joint_loss_reaches_every_part_of_the_network(example):
    network, _ = train([example], Recipe(head_epochs=1, joint_epochs=2), CPU)
    network.zero_grad()
    joint_loss(network, example, network.encode(example.graph, token_table()), Recipe()).backward()
    assert [name for name, weight in network.named_parameters() if weight.dim() > 1 and not weight.grad.any()] == []


def test_a_seed_fixes_the_weights_and_they_survive_saving(example, tmp_path):
    first, again, other = (train([example], Recipe(seed=seed, head_epochs=2), CPU)[0] for seed in (1, 1, 2))
    first.save(tmp_path / "weights")
    torch.testing.assert_close(Network.load(tmp_path / "weights").state_dict(), again.state_dict())
    assert read_header(tmp_path / "weights")["features"] == example.graph.feature_names
    assert not torch.equal(first.tokens.project.weight, other.tokens.project.weight)


def test_the_shipped_weights_are_small():
    sizes = {path.stem: path.stat().st_size for path in SHIPPED.iterdir()}
    assert sizes.keys() == {"cnn-lstm", "transformer", "datewise", "stories", "multilingual"}
    assert sum(sizes.values()) < 5_000_000


def test_a_label_carries_over_to_the_dates_that_are_like_it(gathered):
    evidence, options = gathered
    profiles, network = Profiles(evidence), Network.load(weights_file("cnn-lstm"))

    def scores(**labels):
        listed = shortlist(profiles, replace(options, **labels))
        judged = judge(network, profiles, listed, build_graph(profiles, listed, "cnn-lstm", CPU), "torch", CPU)
        return {evidence.period(date).iso: score for date, score in zip(listed.dates, judged.date_scores, strict=True)}

    # The next day's report tells of the dam again, and the exhibition has nothing to do with it.
    before, dam = scores(), (Period.parse("2019-03-04"),)
    for after, direction in ((scores(pins=dam), 1), (scores(rejects=dam), -1)):
        moved = {day: direction * (after[day] - before[day]) for day in before}
        assert moved["2019-03-05"] > 2 * abs(moved["2019-06-18"])


def test_nothing_in_a_training_step_is_tied_to_the_cpu(example):
    meta = torch.device("meta")
    network = Network.load(weights_file("cnn-lstm")).to(meta)
    placed = Example(example.graph.to(meta), Targets(*(target.to(meta) for target in example.targets)))
    loss = joint_loss(network, placed, network.encode(placed.graph, token_table().to(meta)), Recipe())
    loss.backward()
    assert {loss.device, network.tokens.project.weight.grad.device} == {meta}


@needs_gpu
@pytest.mark.parametrize(("match", "encoder"), [("exact", "cnn-lstm"), ("exact", "transformer"), ("story", "cnn-lstm")])
def test_a_gpu_gives_the_same_timeline(flood_archive, match, encoder):
    on_cpu, on_gpu = (
        flood_archive.timeline("flood", match=match, encoder=encoder, device=device) for device in ("cpu", "cuda")
    )
    assert [entry.date for entry in on_gpu.entries] == [entry.date for entry in on_cpu.entries]


@needs_gpu
def test_a_gpu_trains_repeatably(example):
    losses, again = (on_device("cuda", lambda device: train([example], Recipe(), device)[1])[0] for _ in range(2))
    assert losses[-1] < losses[0]
    assert again == losses
