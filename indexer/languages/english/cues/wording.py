"""English `Cues`."""

import re

from indexer.languages.english.cues import boilerplate, date_roles, named_events, quotability, turns
from indexer.languages.english.cues.headlines import clauses, titles
from indexer.languages.english.stemming import stems
from indexer.periods import MONTH_NAMES, WEEKDAY_NAMES

_FORECAST = re.compile(
    r"\b(?:will|['’]ll|(?:is|are)(?: now| also)? (?:(?:expected|due|set|scheduled|likely|poised|about|going) )?to)\b"
)
_REACTION = re.compile(
    r"\b[Ii]n (?:response|reaction|defiance|anticipation|protest|solidarity)\b|\b[Rr]eact(?:s|ed|ions?)?\b"
)
_ATTRIBUTION = re.compile(r"\b(?:said|says|told|according)\b")
_CAPITALISED = re.compile(r"(?<=[a-z,] )[A-Z]\w+")
_GENERIC = """
    day week month year decade century time period early late later earlier mid next last following old new first second
    third fourth two three four five six seven eight nine ten became become began made make took take used including
    according announced reported told stated called known part number
"""
_VAGUE = """
    thing lot kind sort way bit point issue question idea situation fact moment example sense matter reason side end
    seem feel look see think know want need try mean talk ask tell give put keep come bring turn find show start walk
    focus represent happen appear note add continue suggest describe explain write hear answer reply
    good big great hard real actually little long pretty maybe probably simply certainly especially
    far went led anyway different typically huge harder instance unusual potential single amid
"""
_ASKING = """
    timeline chronology history story backgrounder background overview summary summarize recap explain explainer tell
    show give please happen event news latest unfold know key main moments milestones
"""
_FRAMING = """
    crisis scandal saga affair controversy case disaster tragedy catastrophe debacle fiasco ordeal drama dispute row
    standoff situation issue incident episode aftermath fallout process era career life legacy rise fall downfall
    collapse end start begin become lead cause relations response tensions turmoil upheaval politics
    fight battle struggle
"""


class EnglishCues:
    calendar_stems = frozenset(stems(" ".join((*MONTH_NAMES, *WEEKDAY_NAMES, "yesterday today tomorrow BC BCE AD CE"))))
    generic_stems = frozenset(stems(_GENERIC))
    vague_stems = generic_stems | frozenset(stems(_VAGUE))
    noun_marks = frozenset(stems("the a an of on for in with its his her their over against about"))
    asking_stems = frozenset(stems(_ASKING))
    framing_stems = frozenset(stems(_FRAMING))
    strife_stems = frozenset(stems("war conflict crisis dispute standoff tensions relations"))
    worldwide_stems = frozenset(stems("world worldwide global"))
    subordinating_stems = turns.SUBORDINATING
    news_kinds = turns.NEWS_KINDS
    false_news = turns.FALSE_NEWS
    date_role = staticmethod(date_roles.date_role)
    event_named = staticmethod(named_events.event_named)
    is_boilerplate = staticmethod(boilerplate.is_boilerplate)
    faults = staticmethod(quotability.faults)
    blemishes = staticmethod(quotability.blemishes)
    main_clause = staticmethod(clauses.main_clause)
    news_title = staticmethod(titles.news_title)

    def is_forecast(self, sentence: str) -> bool:
        return bool(_FORECAST.search(sentence))

    def is_reaction(self, sentence: str) -> bool:
        return bool(_REACTION.search(sentence))

    def is_attributed(self, sentence: str) -> bool:
        return bool(_ATTRIBUTION.search(sentence))

    def proper_nouns(self, sentence: str) -> list[str]:
        return _CAPITALISED.findall(sentence)
