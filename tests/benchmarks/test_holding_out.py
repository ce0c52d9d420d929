import pytest

from benchmarks.stories.holding_out import ScoredStories
from benchmarks.stories.workspace import Workspace
from tasks.training.stories import LabelledStory
from tasks.training.topics import read_reference

SINKING = ["2019-06-03", ["The ferry Maribel sinks off Oskarn."]]
WRECK = ["2019-09-11", ["Crews raise the wreck of the Maribel."]]
OTHER = ["2018-01-05", ["A tanker runs aground."]]


@pytest.fixture
def unseen_part(tmp_path, write_jsonl):
    (tmp_path / "stories" / "us-outlets").mkdir(parents=True)
    landmarks = [{"date": "2023-02-16", "what": "He dies in a penal colony"}]
    write_jsonl([{"query": "Ilya Brenko", "landmarks": landmarks}], "stories/landmarks.jsonl")
    write_jsonl([{"query": "Maribel ferry", "timeline": [SINKING, WRECK]}], "stories/references.jsonl")
    tariffs = {"query": "walnut tariffs", "timeline": [["2018-03-08", ["They begin."]]]}
    write_jsonl([tariffs], "stories/us-outlets/references.jsonl")
    scored = ScoredStories(Workspace(tmp_path, tmp_path))

    def reference_left(query, *entries):
        part = scored.unseen_part(LabelledStory(query, read_reference(entries)))
        return part and part.reference

    return reference_left


@pytest.mark.parametrize("query", ["Brenko", "timeline of the Maribel ferry disaster", "Quillon walnuts tariff"])
def test_a_scored_story_is_kept_out_under_other_words(unseen_part, query):
    assert unseen_part(query, OTHER) is None


def test_an_event_that_is_shared_is_left_out_even_a_day_off(unseen_part):
    assert unseen_part("shipping accidents", OTHER, ["2019-06-04", SINKING[1]]) == read_reference([OTHER])
    death = ["2023-02-16", ["Brenko dies in a colony."]]
    assert unseen_part("Tarnovia prisons", OTHER, death) == read_reference([OTHER])


def test_a_story_that_shares_two_events_or_its_only_one_is_kept_out(unseen_part):
    assert unseen_part("shipping accidents", OTHER, SINKING, WRECK) is None
    assert unseen_part("shipping accidents", SINKING) is None


def test_other_news_of_the_same_day_stays(unseen_part):
    entries = [OTHER, ["2019-06-03", ["A new ferry is launched."]]]
    assert unseen_part("shipping accidents", *entries) == read_reference(entries)
