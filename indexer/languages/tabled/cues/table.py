"""The keys of cues.toml."""

from indexer.languages.tabled.phrases import Phrases, Words
from indexer.languages.tables import Table


class StemTable(Table, frozen=True):
    """Each gives the set of stems that `Cues` explains under a like name."""

    calendar: Words = ""
    generic: Words = ""
    vague: Words = ""
    noun_marks: Words = ""
    asking: Words = ""
    framing: Words = ""
    strife: Words = ""
    worldwide: Words = ""
    subordinating: Words = ""


class RoleTable(Table, frozen=True):
    """What stands before a date."""

    fillers: Words = ""  # They say nothing of its role: "the", "last", "year".
    parts: Words = ""  # With a label's word they are still the date: "the night of".
    scenes: Words = ""  # "in"
    labels: Words = ""  # "the vote of"
    limits: Phrases = ""  # "since"
    comparisons: Phrases = ""  # "than in"
    since: Words = ""  # It compares after one of the `superlatives`.
    superlatives: Phrases = ""


class WordingTable(Table, frozen=True):
    forecast: Phrases = ""
    attribution: Phrases = ""
    reaction: Phrases = ""
    dangling: Phrases = ""  # Openings that need the sentence before.
    pronouns: Phrases = ""  # They dangle too, and after an opening phrase make a vague subject.
    speech: Phrases = ""  # "I", "our"
    articles: Words = ""  # A word is lost where punctuation follows one.
    appeals: Phrases = ""  # The openings of boilerplate, in their own case: "Read also".
    credits: Phrases = ""  # Boilerplate wherever it stands, in its own case: "All rights reserved".


class HeadlineTable(Table, frozen=True):
    frames: Phrases = ""  # They open a phrase that can go, up to its comma: "after". Not where the verb follows it.
    dependent: Phrases = ""  # They open a clause that must stay: "if".
    tails: Phrases = ""  # After a comma, they open a clause that can go: "where".
    bare_tails: Phrases = ""  # So do these with no comma: "whereas".
    labels: Phrases = ""  # Before a colon in a title, they can go: "video".
    genres: Phrases = ""  # Beside a colon, they show that it is no report: "opinion".
    teasers: Phrases = ""  # Anywhere in a title, so do these: "what we know".
    questions: Phrases = ""  # And these at its start or after a colon: "why".


class CueTable(Table, frozen=True):
    stems: StemTable = StemTable()
    news_kinds: dict[str, Words] = {}  # By the kinds that English has.  # noqa: RUF012
    dates: RoleTable = RoleTable()
    sentences: WordingTable = WordingTable()
    headlines: HeadlineTable = HeadlineTable()
