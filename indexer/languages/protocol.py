"""What the rest of Timeloom asks of a language."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence, Set
from enum import IntEnum, IntFlag, auto
from typing import NamedTuple, Protocol

from indexer.periods import Period
from indexer.records import DateMention, NameMention, Span


class DateRole(IntEnum):
    """What a date does in its sentence, in order from the most likely to date its event."""

    SCENE = auto()  # It opens the sentence: "In 2003, ...".
    EVENT = auto()  # "The dam burst on 4 March."
    LABEL = auto()  # "Monday's vote", "the 1919 treaty".
    LIMIT = auto()  # "since Friday", "until 1945". Also a rough count: "two weeks ago".
    PARENTHESIS = auto()  # "The duke (born in 1901) left."
    COMPARISON = auto()  # "the worst since 1953", "up from 3 May".


class Fault(IntFlag):
    """Why a sentence cannot be quoted alone."""

    FRAGMENT = auto()  # Not one whole sentence.
    FURNITURE = auto()  # A caption, byline, stamp or link.
    DANGLING = auto()  # It depends on the sentence before it.
    SPEECH = auto()  # Someone's words or opinion rather than a report.
    LONG = auto()


class Blemish(IntFlag):
    """Weaker signs than a fault, which decide between sentences that are otherwise as good."""

    VAGUE_SUBJECT = auto()  # "The battle took place ...", "On May 7, 1824, he ...".
    RUN_IN_HEADING = auto()  # "2013 SEASON The team ...".


class NamedEvent(NamedTuple):
    """An event that is called by its day: "the May 4 fire in Leeds"."""

    telling_stems: frozenset[str]  # A report of it is likely to have one.
    names: frozenset[str]  # Those that stand with it, in lower case.
    is_vague: bool  # Its noun fits any kind of event: "the May 4 victims".


class Entity(NamedTuple):
    """What a trained model takes for a name."""

    start: int
    end: int
    type: str


class NameUse(NamedTuple):
    """A name as it is `written` in one place, with a few words on each side."""

    before: str
    written: str
    after: str


Tagger = Callable[[str, Sequence[Span]], list[Entity]]  # Given a text and its sentences.


class Cues(Protocol):
    """What a summarizer reads from the wording of a sentence."""

    @property
    def calendar_stems(self) -> Set[str]:
        """Months, weekdays and the like."""

    @property
    def generic_stems(self) -> Set[str]:
        """Words that are no stop words, but name no subject either: "year", "announced"."""

    @property
    def vague_stems(self) -> Set[str]:
        """Those, and the words that show a writer's manner more than a subject: "thing", "seem"."""

    @property
    def noun_marks(self) -> Set[str]:
        """The stems that a noun phrase follows: "the", "of"."""

    @property
    def asking_stems(self) -> Set[str]:
        """Words that ask for a story, and say nothing of its subject: "timeline", "happened"."""

    @property
    def framing_stems(self) -> Set[str]:
        """What people call a story, though its reports may not: "crisis", "saga"."""

    @property
    def strife_stems(self) -> Set[str]:
        """What lies between two parties, and so adds little to their names: "war", "relations"."""

    @property
    def worldwide_stems(self) -> Set[str]:
        """Words that give news the whole world as its scene: "global"."""

    @property
    def news_kinds(self) -> Mapping[str, Set[str]]:
        """The stems that tell each kind of news: a death, a verdict, mere talk."""

    @property
    def false_news(self) -> Set[str]:
        """Folded words that have such a stem, but tell no such news: "executive" is no execution."""

    @property
    def subordinating_stems(self) -> Set[str]:
        """Words after which a sentence gives background: "after", "amid"."""

    def date_role(self, before: str, phrase: str, after: str) -> DateRole:
        """Given the sentence's text on each side of a date. `before` is cut short where it is very long."""

    def event_named(self, before: str, phrase: str, after: str) -> NamedEvent | None:
        """The event that a day with no year is the name of, given the text on each side of it."""

    def is_boilerplate(self, sentence: str) -> bool:
        """Whether its words show it to be a credit, a caption or an appeal to the reader."""

    def faults(self, sentence: str) -> Fault:
        """Those that its words show. Its length and its punctuation are judged alike in every language."""

    def blemishes(self, sentence: str) -> Blemish: ...

    def is_forecast(self, sentence: str) -> bool: ...

    def is_reaction(self, sentence: str) -> bool:
        """Whether it tells what was done about another event: "in protest at"."""

    def is_attributed(self, sentence: str) -> bool:
        """Whether it says who said so."""

    def proper_nouns(self, sentence: str) -> list[str]:
        """The words that their spelling marks as parts of names."""

    def main_clause(self, sentence: str) -> Span:
        """The part that can stand as a headline and say the same. All of it, where no cut is safe."""

    def news_title(self, title: str) -> Span | None:
        """Without labels and the outlet's name. None for a question, an opinion or a teaser, which report nothing."""


class Names(Protocol):
    @property
    def known(self) -> Mapping[str, str]:
        """The names that news does not explain, by each of their forms: "United States" for "US"."""

    def find(
        self, text: str, sentences: Sequence[Span], title: str, tagger: Tagger | None = None
    ) -> tuple[NameMention, ...]:
        """In the order of the text, by the language's own rules unless there is a tagger."""

    def tidy(self, written: str) -> str:
        """In the spelling that `find` would give it."""

    def known_name(self, name: str) -> str | None:
        """As `known` has it, whatever its case and accents."""

    def without_title(self, name: str) -> str: ...

    def likely_short_forms(self, name: str) -> Sequence[str]:
        """Such as a surname or an acronym."""

    def is_generic(self, name: str) -> bool:
        """Whether many countries have a body of this name, such as "Supreme Court"."""

    def type_of(self, name: str, uses: Iterable[NameUse]) -> str | None:
        """`person`, `place` or `organisation`, unless it is none or unclear. `uses` are read only if need be."""

    def sound(self, name: str) -> str:
        """A key that the spellings of one name share. Other names may have it too."""

    def are_variants(self, name: str, other: str) -> bool:
        """Whether two names of one sound are likely to be spellings of one."""


class Scans(Protocol):
    """What is known of the words that OCR gives."""

    def rejoined(self, text: str, *, if_possible: bool = False) -> str:
        """With the words made whole that a line's end has surely broken, or `if_possible` all that it may have."""

    def misprints(self, sentence: str) -> float:
        """How many of its words and marks look misread, names aside. A doubtful one counts in part."""

    def unknown_names(self, sentence: str) -> list[str]:
        """Its capitalised words that may be misread, or only rare."""

    def opens_item(self, text: str, start: int) -> bool:
        """Whether the sentence that starts here follows a dateline or a heading in capitals."""


class Language(Hashable, Protocol):
    """Every search stems words, so the other parts are imported only when they are first used."""

    @property
    def code(self) -> str: ...

    @property
    def name(self) -> str:
        """In English."""

    @property
    def lacks(self) -> Sequence[str]:
        """What is not read in it, in words for a note to the user: "names", "stop words"."""

    @property
    def stop_stems(self) -> Set[str]: ...

    @property
    def false_initials(self) -> Set[str]:
        """Abbreviations that mean something else when their letters are parted: "PM" and "p.m.", "ID" and "I'd"."""

    @property
    def names(self) -> Names: ...

    @property
    def cues(self) -> Cues: ...

    @property
    def scans(self) -> Scans: ...

    def stem(self, word: str) -> str:
        """`word` is folded."""

    def stems(self, text: str) -> list[str]: ...

    def split_sentences(self, text: str) -> tuple[Span, ...]:
        """In order, without the white space around them."""

    def find_dates(self, text: str, published: Period | None) -> list[DateMention]:
        """In the order of the text."""
