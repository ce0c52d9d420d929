"""From reference timelines to a folder of weights."""

import contextlib
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

from indexer import disk
from indexer.errors import InputError
from indexer.stores import open_store
from indexer.stores.protocol import Store
from summarizer.corpus import Progress, no_progress
from summarizer.devices import choose_device, on_device
from summarizer.encoder import load_encoder
from summarizer.timeline import datewise
from summarizer.timeline.hetertls.stories import training as for_stories
from summarizer.timeline.hetertls.training import Recipe, train
from summarizer.weights import DATEWISE, STORIES, weights_file
from tasks.search.stories.question import has_words
from tasks.training.examples import Examples, topic_archive, topic_examples
from tasks.training.stories import LabelledStory, corpus_to_learn_from, read_stories, stories_of
from tasks.training.topics import find_topics


def train_weights(
    folders: Iterable[Path],
    output: Path,
    encoder: str,
    seed: int,
    device: str,
    progress: Progress = no_progress,
    stories: Path | None = None,
    archives: Sequence[str] = (),
) -> list[str]:
    """Write the weights of HeterTLS with this encoder, and of DATEWISE. Returns notes for the user.

    With a file of `stories`, whose articles are in the `archives`, it also writes the weights for stories.
    """
    topics, encoding_device = find_topics(folders), choose_device(device)
    try:
        output.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot make the folder {output}: {disk.cause(error)}") from None
    of_stories, notes = _examples_in_archives(stories, archives, progress) if stories else ([], [])
    of_topics: list[Examples] = []
    for number, topic in enumerate(topics):
        progress(f"Reading {topic.folder.name}", number / len(topics))
        with tempfile.TemporaryDirectory() as folder, topic_archive(topic, Path(folder)) as archive:
            of_topics += topic_examples(topic, archive, encoder, encoding_device)
            if stories:
                of_stories += filter(None, (_story_example(story, archive.store) for story in stories_of(topic)))
    if not of_topics:
        raise InputError("No article matches its topic's keywords and dates, so there is nothing to learn from")
    notes += _train_for_exact_matches(of_topics, output, Recipe(encoder, seed), device, progress)
    if stories:
        notes += _train_for_stories(of_stories, output, seed, device, progress)
    return notes


def _examples_in_archives(
    path: Path, archives: Sequence[str], progress: Progress
) -> tuple[list[for_stories.Example], list[str]]:
    """Of each story in each archive that has it, and a note."""
    stories, examples, found = read_stories(path), [], 0
    load_encoder()  # Or every story would be read from its words alone, and the training fail at its end.
    with contextlib.ExitStack() as opened:
        stores = [opened.enter_context(contextlib.closing(open_store(place))) for place in dict.fromkeys(archives)]
        for number, story in enumerate(stories):
            progress("Finding the stories", number / len(stories))
            own = [example for store in stores if (example := _story_example(story, store))]
            examples += own
            found += bool(own)
    if not found:
        raise InputError(f"The archives report no story of {path} on enough of its dates, so it teaches nothing")
    return examples, [f"The archives have {found:,} of the {len(stories):,} stories in {path}."]


def _story_example(story: LabelledStory, store: Store) -> for_stories.Example | None:
    corpus = corpus_to_learn_from(story, store) if has_words(story.query) else None  # Keywords may be stop words.
    return for_stories.make_example(corpus, story.reference, story.grades) if corpus else None


def _train_for_exact_matches(
    references: Sequence[Examples], output: Path, recipe: Recipe, device: str, progress: Progress
) -> list[str]:
    datewise.save_weights(datewise.fit(made.datewise for made in references), weights_file(DATEWISE, output))
    examples = [example for made in references for example in made.hetertls]
    (network, losses), notes = on_device(device, lambda chosen: train(examples, recipe, chosen, progress))
    network.save(weights_file(recipe.encoder, output))
    stages = {"the heads alone": losses[: recipe.head_epochs], "the whole network": losses[recipe.head_epochs :]}
    return notes + [f"For {name}, the loss went from {run[0]:.3f} to {run[-1]:.3f}." for name, run in stages.items()]


def _train_for_stories(
    examples: Sequence[for_stories.Example], output: Path, seed: int, device: str, progress: Progress
) -> list[str]:
    network, notes = on_device(device, lambda on: for_stories.train(examples, load_encoder(), on, seed, progress))
    network.save(weights_file(STORIES, output))
    return notes
