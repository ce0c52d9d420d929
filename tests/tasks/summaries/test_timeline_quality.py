"""A floor on the quality of exact timelines. Each check is also run on a broken model or rule, which it must notice."""

import random

import pytest
import torch
from sklearn.metrics import roc_auc_score

from indexer.languages import DEFAULT, stems
from indexer.languages.protocol import Fault
from summarizer.evidence import quotability
from summarizer.timeline import datewise
from summarizer.timeline.hetertls.graph import build_graph
from summarizer.timeline.hetertls.judgement import judge
from summarizer.timeline.hetertls.network import Network
from summarizer.timeline.hetertls.profiles import Profiles
from summarizer.timeline.hetertls.shortlist import shortlist
from summarizer.weights import weights_file
from tasks.requests import TimelineRequest
from tasks.summaries.timelines import gather
from tests import flood
from tests.tiers import needs_dgl
from timeloom import Archive

LEAST_OVERLAP, LEAST_AUC = 0.4, 0.85

# Days of small news, each with more reports than a landmark had on its day. No later report names them.
BUSY_DAYS = ["2019-04-11", "2019-07-03", "2019-08-13", "2019-11-12", "2019-12-17", "2020-03-10", "2020-04-21"]
GROUPS = ["Scouts", "Bakers", "Pupils", "Cyclists", "Gardeners", "Painters", "Nurses", "Rowers", "Singers", "Potters"]
DEEDS = ["mended", "repainted", "cleaned", "replaced", "photographed", "inspected", "dried", "moved", "sold"]
THINGS = ["a hedge", "a bench", "a kennel", "a greenhouse", "a shed", "a sandpit", "a footpath", "a boathouse"]
# Later reports give the landmarks as background.
RECALLED = {
    "2019-03-04": "The flood killed twelve people when the dam burst on 4 March 2019.",
    "2019-03-14": "A public inquiry into the flood opened on 14 March 2019.",
    "2019-05-20": "The head of the water company resigned over the flood on 20 May 2019.",
    "2019-09-09": "The water company was fined for the flood on 9 September 2019.",
    "2020-02-03": "The bridge that the flood destroyed reopened on 3 February 2020.",
}
# Sound leads from the landmarks' own days, which are not about the landmarks.
SIDE_STORIES = {
    "2019-03-04": "A flood warning sign stolen in a prank turned up today in a barn, by tractors, ladders and paint.",
    "2019-03-14": "Pupils planted oaks, limes, hazels and willows today on a muddy lane that the flood stripped.",
    "2019-05-20": "A baker unveiled a flood memorial loaf today, of rye, honey, walnuts, figs and local butter.",
    "2019-09-09": "A poet read verses about the flood today to farmers, clerks, pensioners and tourists in a tent.",
    "2020-02-03": "A spaniel lost in the flood won rosettes today for agility, obedience and grooming at a show.",
}
# Each is the best lead of its day, so only the rule against it keeps it out.
UNREADABLE = {
    "dangling": ("2019-06-03", "He said that the flood had ruined the carpets of the hotel."),
    "caption": ("2019-06-24", "Photo: a heron stands on a wall that the flood knocked down."),
    "first person": ("2019-07-15", "Nobody told our street about the grants for flood repairs."),
    "fragment": ("2019-08-05", "Flood insurers raise premiums for shops along the river"),
    "forecast": ("2019-08-26", "The choir will sing for the victims of the flood today."),
}
REPORT_BESIDE_FORECAST = (
    "2019-08-26",
    "Rain is due. Tickets are scarce in town, sellers say. A choir sang about the flood in church.",
)


def small_news():
    chance = random.Random(0)
    for day in BUSY_DAYS:
        background = [text for date, text in RECALLED.items() if date < day][-2:]
        for group, deed, thing in zip(*(chance.sample(words, 6) for words in (GROUPS, DEEDS, THINGS)), strict=True):
            yield day, f"{group} {deed} {thing} today after the flood. {chance.choice(background)}"


@pytest.fixture(scope="module")
def noisy_archive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("noisy")
    reports = [*SIDE_STORIES.items(), *flood.REPORTS, *small_news(), *UNREADABLE.values(), REPORT_BESIDE_FORECAST]
    with Archive(folder / "archive") as filled:
        filled.ingest(flood.write_topic(folder, reports) / "articles.jsonl")
        yield filled


def overlap_with_reference(archive, **options):
    """The mean F1 of content words between each entry and the reference's for that date, if it has one."""
    total = 0
    for entry in archive.timeline("flood", dates=5, match="exact", **options).entries:
        texts = entry.sentences[0].text, flood.REFERENCE.get(entry.date, "")
        found, wanted = (set(stems(text)) - DEFAULT.stop_stems for text in texts)
        total += 2 * len(found & wanted) / (len(found) + len(wanted))
    return total / 5


def landmarks_ranked_higher(archive, encoder):
    """The AUC of the network's date scores. A timeline alone would not do: its spread over time can hide bad scores."""
    evidence, options = gather(TimelineRequest("flood", dates=5, match="exact"), archive.store)
    profiles, cpu = Profiles(evidence), torch.device("cpu")
    listed = shortlist(profiles, options)
    graph = build_graph(profiles, listed, encoder, cpu)
    scores = judge(Network.load(weights_file(encoder)), profiles, listed, graph, "torch", cpu).date_scores
    return roc_auc_score([evidence.period(date).iso in flood.REFERENCE for date in listed.dates], scores)


def unreadable_entries(archive, match="exact"):
    quoted = {entry.sentences[0].text for entry in archive.timeline("flood", dates=50, match=match).entries}
    return {kind for kind, (_, text) in UNREADABLE.items() if text in quoted}


def scale_outputs(monkeypatch, factor, *heads):
    score = Network.score

    def scaled(*given):
        scores = score(*given)
        return scores._replace(**{head: factor * getattr(scores, head) for head in heads})

    monkeypatch.setattr(Network, "score", scaled)


@pytest.mark.parametrize(
    "options",
    [{}, {"encoder": "transformer"}, pytest.param({"kernel": "dgl"}, marks=needs_dgl), {"method": "datewise"}],
    ids=str,
)
def test_timelines_match_the_reference(noisy_archive, options):
    assert overlap_with_reference(noisy_archive, **options) >= LEAST_OVERLAP


@pytest.mark.parametrize(
    ("factor", "heads"),
    [
        (0, ["dates", "pairs", "sentences"]),
        (0, ["pairs", "sentences"]),
        (-1, ["dates"]),
        (-1, ["pairs"]),
        (-1, ["sentences"]),
    ],
    ids=str,
)
def test_a_broken_network_does_not_match_it(noisy_archive, monkeypatch, factor, heads):
    scale_outputs(monkeypatch, factor, *heads)
    assert overlap_with_reference(noisy_archive) < LEAST_OVERLAP


def test_datewise_with_zero_weights_does_not_match_it(noisy_archive, monkeypatch):
    load = datewise.load_weights
    monkeypatch.setattr(datewise, "load_weights", lambda path: 0 * load(path))
    assert overlap_with_reference(noisy_archive, method="datewise") < LEAST_OVERLAP


@pytest.mark.parametrize("encoder", ["cnn-lstm", "transformer"])
def test_the_network_ranks_landmarks_above_other_dates(noisy_archive, encoder):
    assert landmarks_ranked_higher(noisy_archive, encoder) >= LEAST_AUC


def test_a_date_head_that_gives_zeros_does_not(noisy_archive, monkeypatch):
    scale_outputs(monkeypatch, 0, "dates")
    assert landmarks_ranked_higher(noisy_archive, "cnn-lstm") < LEAST_AUC


def test_no_entry_is_a_sentence_known_to_be_unreadable(noisy_archive):
    assert unreadable_entries(noisy_archive) == set()


def test_nor_is_an_entry_of_a_story(noisy_archive):
    """A forecast only loses some of its rank there, since "will" also stands in reports of what was decided."""
    assert unreadable_entries(noisy_archive, "story") <= {"forecast"}


@pytest.mark.parametrize(
    ("owner", "rule", "verdict", "let_in"),
    [
        (DEFAULT.cues, "faults", Fault(0), {"dangling", "caption", "first person"}),
        (DEFAULT.cues, "is_forecast", False, {"forecast"}),
        (quotability, "_is_whole", True, {"fragment"}),
    ],
)
def test_a_broken_rule_lets_such_sentences_in(noisy_archive, monkeypatch, owner, rule, verdict, let_in):
    monkeypatch.setattr(owner, rule, lambda sentence: verdict)
    assert unreadable_entries(noisy_archive) == let_in
