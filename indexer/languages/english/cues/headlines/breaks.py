"""The boundaries between the phrases that follow a sentence's verb."""

import re
from enum import IntEnum
from itertools import accumulate, takewhile

from indexer.languages.english.cues.headlines import lexicon
from indexer.languages.english.cues.headlines.tokens import Tokens
from indexer.languages.english.cues.headlines.verbs import main_verb, may_be_finite, opens_result


class Break(IntEnum):
    """A boundary between phrases. The value is how many words too many are borne rather than cut there."""

    CLAUSE = 0
    ADJUNCT = 1
    PREDICATE = 2
    SETTING = 3
    MODIFIER = 7


_AFTER_COMMA = re.compile(
    r"(?:which|who|whom|whose|where|when|while|after|before|as|amid|amidst|following|despite|although|though|because"
    r"|due|during|with|including|in|at|on|near|for|over|from|ahead|prior|just|shortly|more|less|up|down|aged|effective"
    r"|one of|\w+ (?:of (?:whom|which|them)|(?:hours?|days?|weeks?|months?|years?) (?:after|before))|\w+s after)\b"
)
_ADJUNCT = re.compile(
    r"(?:after|following|amid|amidst|despite|during|when|while|because|due to|ahead of|prior to|in order to|citing"
    r"|as (?:part|a result) of|in (?:response|retaliation|protest|connection|relation|an? (?:effort|attempt|bid|move))"
    r"|in the (?:wake|aftermath|(?:past|last) \w+)|for the \w+ (?:time|consecutive)|at (?:the age of|age)"
    r"|in (?:light|the midst) of|at the (?:invitation|request) of|having \w+ed|along with|resulting in"
    r"|by a (?:vote|margin)|on (?:suspicion|charges) of|for (?:his|her|their|its) (?:role|part|involvement)"
    r"|(?:shortly|just|soon|immediately) (?:after|before)"
    r"|(?:(?:an?|\d+|one|two|three|four|five|six|several) )?"
    r"(?:moment|minute|hour|day|week|month|year)s? (?:after|before))\b"
)
_SETTING = re.compile(
    r"(?:in|at|near|outside|across|off) (?:the )?(?:(?:north|south|east|west|central)[\w-]* )?[A-Z]"
    r"|(?:in|near|off|on|at) the (?:\w+ )?(?:city|town|village|state|province|region|capital|coast|island|outskirts)\b"
    r"|on \w+day\b|on \d\d? [A-Z]|on [A-Z]\w+ \d|(?:yesterday|today)\b(?!')"
)
_CAUSE = re.compile(
    r"(?:over (?![$£€\d]|the (?:age|past|last|next)\b)|for (?:allegedly |\w+ing\b)|in an? |at an? |in which |where )"
)
_CONDITION = re.compile(r"\b(?:if|unless|provided that|as long as|on (?:the )?condition|except)\b")
_ATTRIBUTION = re.compile(
    r"\baccording to\b|[,\"”] (?:\S+ ){0,12}?"
    r"(?:said|says?|claim(?:s|ed)?|allege[sd]?|report(?:s|ed)|announced|warn(?:s|ed))"
    r"(?: (?:on )?\w+day| in a statement)?(?:$| ,)|[,\"”] (?:said|says|claim(?:s|ed)|reports) [A-Z]"
)
_NO_PARTY = re.compile(
    r"(?:, )?(?:according to )?(?:the |a )?(?:(?:local|health|hospital|rescue|emergency|police|fire) )*"
    r"(?:officials?|police|authorities|witnesses|rescuers|spokes\w+)"
    r"(?: (?:said|say|report(?:ed)?|announced))?(?: (?:on )?\w+day)?$"
)


def find_breaks(tokens: Tokens, verb: int) -> dict[int, Break]:
    """By the place of the first token that a cut there would drop."""
    places = range(_after_qualifiers(tokens, verb), len(tokens) - 1)
    return {place: kind for place in places if (kind := _break(tokens, verb, place)) is not None}


def _after_qualifiers(tokens: Tokens, verb: int) -> int:
    """The place after the last condition, or attribution to a party. What comes before it is no fact alone."""
    words = tokens.words(verb, len(tokens))
    text = " ".join(words)
    claims = (found for found in _ATTRIBUTION.finditer(text) if not _NO_PARTY.match(text, found.start()))
    reach = max((found.end() for found in (*claims, *_CONDITION.finditer(text))), default=0)
    return verb + 1 + sum(end < reach for end in accumulate(len(word) + 1 for word in words))


def _break(tokens: Tokens, verb: int, place: int) -> Break | None:
    word = tokens[place].word
    if tokens[place].is_name or tokens[place + 1].is_mark:
        return None
    if word == ";":
        return None if ":" in tokens.words(verb, place) else Break.CLAUSE
    if word == ",":
        return _comma(tokens, verb, place)
    if word == "—":
        is_aside = tokens.words(verb, len(tokens)).count("—") == 1 and _comma(tokens, verb, place) is Break.CLAUSE
        return Break.CLAUSE if is_aside else None
    ahead = " ".join(tokens.words(place, place + 6))
    if _ADJUNCT.match(ahead):
        return Break.ADJUNCT
    if word in ("and", "as") and _opens_clause(tokens, verb, place):
        return Break.PREDICATE
    if _opens_outcome(tokens, place):
        return Break.ADJUNCT
    if _SETTING.match(ahead) or _CAUSE.match(ahead):
        return Break.SETTING
    return Break.MODIFIER if _opens_modifier(tokens, verb, place) else None


def _opens_outcome(tokens: Tokens, place: int) -> bool:
    """One that lacks its comma: "in Gaza killing four", "rises to five with dozens missing"."""
    word, before = tokens[place].word, tokens[place - 1]
    if word in ("killing", "injuring", "wounding", "leaving", "causing"):
        return before.is_name and "of" not in tokens.words(place - 3, place)
    if word == "with" and before.is_name:
        subject = takewhile(lambda token: token.word not in lexicon.PREPOSITIONS, tokens[place + 2 : place + 6])
        return tokens.at(place - 2).word in ("in", "at") and any(token.is_gerund for token in subject)
    return word == "with" and before.is_number and tokens.at(place - 2).word == "to"


def _opens_modifier(tokens: Tokens, verb: int, place: int) -> bool:
    """Whether a clause begins that tells more of a name, or of one thing: "a plant which", "a bill passed by"."""
    token, before, after = tokens[place], tokens[place - 1], tokens[place + 1]
    if not (token.word in ("to", "which", "who", "that") or token.is_participle or token.is_gerund):
        return False
    kept = set(tokens.words(verb, place))
    if kept & lexicon.NEED_SEQUEL:
        return False
    if token.word == "to":
        is_purpose = after.word in lexicon.PLAIN and not kept & (lexicon.AWAITS_INFINITIVE | lexicon.SAYING | {"for"})
        return is_purpose and (before.is_name or before.is_number)
    is_participle = token.is_participle and after.word in lexicon.PREPOSITIONS and "and" not in kept
    is_gerund = token.is_gerund and (after.word in lexicon.DETERMINERS or after.is_number)
    is_relative = token.word in ("which", "who", "that") and may_be_finite(tokens, place + 1)
    if before.is_name:
        return is_relative or (is_gerund and "of" not in tokens.words(place - 4, place))
    phrase = tokens[max(place - 5, verb + 1) : place]
    opener = next((t for t in reversed(phrase) if t.word in lexicon.FUNCTION_WORDS or t.is_number), before)
    is_one_thing = opener is not before and (opener.word in ("a", "an") or opener.is_number)
    return is_one_thing and (is_relative or is_participle) and not before.is_adverb and not before.is_participle


def _comma(tokens: Tokens, verb: int, place: int) -> Break | None:
    before, after = tokens[place - 1], tokens[place + 1]
    ahead = tokens.words(place + 1, len(tokens))
    is_in_date = (before.is_number and after.is_number) or (
        before.is_name and before.word.endswith("day") and after.is_name
    )
    if is_in_date or after.word == "respectively":
        return None
    if opens_result(tokens, place):
        may_be_item = before.is_gerund or ("," in ahead[1:3] and not tokens.at(place + 2).is_number)
        return None if may_be_item and _is_in_list(tokens, place) else Break.CLAUSE
    if _AFTER_COMMA.match(" ".join(ahead[:4])) or _NO_PARTY.match(" ".join(ahead)):
        return Break.CLAUSE
    if after.word in ("and", "but"):
        return Break.PREDICATE if _opens_clause(tokens, verb, place + 1) else None
    if _is_in_list(tokens, place):
        return None
    if after.word in ("a", "an", "the", "its", "his", "her", "their") or after.is_participle or after.is_adverb:
        return Break.CLAUSE
    name = next((back for back in range(place - 1, verb, -1) if not tokens[back].is_name), verb)
    is_address = after.is_name and before.is_name and not after.word.startswith(("Jr", "Sr", "Inc", "Ltd", "D.C"))
    return Break.ADJUNCT if is_address and name > verb else None


def _is_in_list(tokens: Tokens, comma: int) -> bool:
    """Whether short items run on from it to an "and"."""
    length = 0
    for place in range(comma + 1, len(tokens)):
        word = tokens[place].word
        if word in ("and", "or"):
            return not _precedes_verb(tokens, place)
        length = 0 if word == "," else length + 1
        if length > 6 or opens_result(tokens, place) or word in lexicon.SUBORDINATORS | lexicon.RELATIVES:
            return False
    return False


def _precedes_verb(tokens: Tokens, place: int) -> bool:
    word = tokens.at(place + 1 + tokens.at(place + 1).is_adverb).word
    return word in lexicon.AUXILIARIES or (word in lexicon.THIRD_PERSON and word not in lexicon.NOUNS_TOO)


def _opens_clause(tokens: Tokens, verb: int, place: int) -> bool:
    """Whether a second predicate, or a whole clause, follows this conjunction."""
    second = place + 1 + tokens.at(place + 1).is_adverb
    word, after = tokens.at(second).word, tokens.at(second + 1)
    if tokens[place].word != "as":
        if place - verb < 3:  # "shoots and kills".
            return False
        same_form = lexicon.PLAIN if tokens[verb].word in lexicon.PLAIN else lexicon.THIRD_PERSON
        has_object = after.word in lexicon.DETERMINERS or after.word == "that" or after.is_number
        if _precedes_verb(tokens, place) or (word in same_form and (has_object or word not in lexicon.NOUNS_TOO)):
            return True
        if tokens[place - 1].word != ",":
            return False
    own_verb = main_verb(tokens, place + 1)
    if not own_verb or own_verb - place > 7 or tokens[own_verb].is_participle or word in ("well", "many", "much"):
        return False
    return not {",", "after", "following"} & set(tokens.words(place, own_verb))
