import random

import pytest

from indexer.analysis import analyse
from indexer.periods import Period
from indexer.records import Article
from summarizer.comparison.sides import Pair
from summarizer.corpus import Focus, SubCorpus

SUBJECTS = {
    "sea": "harbour ships sailors cargo docks fleet anchor tide herring lighthouse",
    "mines": "coal shaft miners seam furnace ore pit smelter slag lamps",
    "schools": "school pupils teachers library college lessons books scholars exams lectures",
    "churches": "church bishop abbey monks chapel bells altar priests choir pilgrims",
    "plagues": "plague fever doctors hospital quarantine graves nurses sickness cure vaccine",
}


@pytest.fixture
def corpus():
    """A side from texts, or from the fields of articles."""

    def make(query, *articles, focus=None, **options):
        fields = [{"text": article} if isinstance(article, str) else dict(article) for article in articles]
        for number, article in enumerate(fields):
            article.setdefault("id", f"{query}-{number}")
            if "published" in article:
                article["published"] = Period.parse(article["published"])
        indexed = [analyse(Article(**article), "rules") for article in fields]
        return SubCorpus(query, focus or Focus(), indexed, len(indexed), **options)

    return make


@pytest.fixture
def histories():
    """Made-up histories of towns, whose sentences are each on one of some subjects."""

    def make(subjects, count=12, length=20, years=(1500, 1900), seed=0):
        rng = random.Random(f"{subjects}{seed}")

        def sentence(year):
            a, b, c, d = rng.sample(SUBJECTS[rng.choice(subjects)].split(), 4)
            return f"In {year}, the {a} and the {b} were with the {c} at the {d}."

        return [" ".join(map(sentence, sorted(rng.choices(range(*years), k=length)))) for _ in range(count)]

    return make


@pytest.fixture
def subject_words():
    return {subject: set(words.split()) for subject, words in SUBJECTS.items()}


@pytest.fixture
def towns(corpus, histories):
    return Pair((corpus("ports", *histories(["sea", "schools"])), corpus("pits", *histories(["mines", "schools"]))))
