"""A sentence's main clause, cut where it is nearest to a headline's length and still says the same."""

import re
from enum import IntEnum
from itertools import accumulate, pairwise

from indexer.languages.english.cues.headlines import lexicon
from indexer.languages.english.cues.headlines.openings import after_dateline, is_framed, subject_start
from indexer.languages.english.cues.headlines.tokens import Token, Tokens, tokenize
from indexer.languages.english.cues.headlines.verbs import main_verb, may_be_finite, opens_result
from indexer.records import Span

_SHORTEST, _IDEAL, _LONGEST = 5, 9, 14
_REACH = 120  # Tokens. No cut is sought in a longer sentence, which bounds the work on any text.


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
    r"|by a (?:vote|margin)|on (?:suspicion|charges) of|for (?:his|her|their|its) (?:role|part|involvement)"
    r"|(?:shortly|just|soon|immediately|(?:an?|\w+) (?:hour|day|week|month|year)s?) (?:after|before))\b"
)
_SETTING = re.compile(
    r"(?:in|at|near|outside|across|off) (?:the )?(?:(?:north|south|east|west|central)[\w-]* )?[A-Z]"
    r"|(?:in|near|off|on|at) the (?:\w+ )?(?:city|town|village|state|province|region|capital|coast|island|outskirts)\b"
    r"|on \w+day\b|on \d\d? [A-Z]|on [A-Z]\w+ \d|(?:yesterday|today)\b(?!')"
)
_CAUSE = re.compile(r"(?:over |for (?:allegedly |\w+ing\b)|in an? |at an? |in which |where )")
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
_PAIRS = {"between": "and", "both": "and", "either": "or", "neither": "nor"}


def main_clause(sentence: str) -> Span:
    tokens = tokenize(sentence, after_dateline(sentence))
    if not tokens:
        return Span(0, len(sentence))
    head = Tokens(tokens[:_REACH])
    start, end = subject_start(head), len(tokens)
    verb = _verb(head, start)
    if verb and end < _REACH:
        end = _best_end(head, start, verb)
    return Span(tokens[start].start, tokens[end - 1].end)


def _best_end(tokens: Tokens, start: int, verb: int) -> int:
    lengths = list(accumulate((0 if t.is_mark else t.word.count(" ") + 1 for t in tokens[start:]), initial=0))
    places = range(_after_qualifiers(tokens, verb), len(tokens) - 1)
    breaks = {end: kind for end in places if (kind := _break(tokens, verb, end)) is not None}
    breaks[len(tokens)] = Break.CLAUSE
    ends = sorted(breaks, key=lambda end: _misfit(lengths[end - start]) + breaks[end])
    return next(
        end
        for end in ends
        if end == len(tokens)
        or (_keeps_meaning(tokens, verb, end, breaks[end]) and _is_whole(tokens, start, verb, end))
    )


def _verb(tokens: Tokens, start: int) -> int | None:
    """A frame or a condition that has to stay may have a verb of its own."""
    if is_framed(tokens, start) or tokens[start].word in ("If", "When", "While", "Although", "Because", "Unless"):
        words = tokens.words(0, len(tokens))
        start = words.index(",", start) + 1 if "," in words[start:] else start
    return main_verb(tokens, start)


def _misfit(length: int) -> float:
    return max(length - _LONGEST, 0) + 0.1 * abs(length - _IDEAL) + 5 * max(_SHORTEST - length, 0)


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
    ahead = " ".join(tokens.words(place, place + 6))
    if _ADJUNCT.match(ahead):
        return Break.ADJUNCT
    if word in ("and", "as") and _opens_clause(tokens, verb, place):
        return Break.PREDICATE
    if _SETTING.match(ahead) or _CAUSE.match(ahead):
        return Break.SETTING
    return Break.MODIFIER if _opens_modifier(tokens, verb, place) else None


def _opens_modifier(tokens: Tokens, verb: int, place: int) -> bool:
    """Whether a clause begins that tells more of a name, or of one thing: "a plant which", "in Gaza killing"."""
    token, before, after = tokens[place], tokens[place - 1], tokens[place + 1]
    kept = set(tokens.words(verb, place))
    if kept & (lexicon.NEED_SEQUEL | lexicon.SAYING):
        return False
    if token.word == "to":
        is_purpose = after.word in lexicon.PLAIN and not kept & (lexicon.AWAITS_INFINITIVE | {"for"})
        return is_purpose and (before.is_name or before.is_number)
    is_participle = token.is_participle and after.word in lexicon.PREPOSITIONS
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
    if before.is_number and after.is_number:  # "May 7, 1824".
        return None
    if opens_result(tokens, place):
        return None if before.is_gerund and _is_in_list(tokens, place) else Break.CLAUSE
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


def _is_whole(tokens: Tokens, start: int, verb: int, end: int) -> bool:
    """Whether every phrase and clause that was opened before `end` has what it needs."""
    last, kept = tokens[end - 1], tokens.words(verb, end)
    if (
        last.is_mark
        or last.word.lower() in lexicon.UNFINISHED
        or last.word.endswith(("'s", "s'"))
        or last.word == "not"
    ):
        return False
    if any(opener in kept and closer not in kept[kept.index(opener) :] for opener, closer in _PAIRS.items()):
        return False
    if _is_bare_toll(tokens, start, verb, end) or _lacks_object(tokens, end - 1):
        return False
    return not any(_awaits_verb(tokens, place, end) for place in range(verb, end))


def _is_bare_toll(tokens: Tokens, start: int, verb: int, end: int) -> bool:
    """Whether it counts victims, and does not say of what."""
    is_counted = any(token.is_number or token.word.lower() in lexicon.TOLL for token in tokens[start : start + 3])
    tells_no_more = all(
        t.is_number or t.is_mark or t.word in lexicon.TOLL or t.word in lexicon.FUNCTION_WORDS for t in tokens[verb:end]
    )
    return is_counted and (tells_no_more or tokens[end - 1].word in ("injured", "wounded", "missing"))


def _awaits_verb(tokens: Tokens, opener: int, end: int) -> bool:
    """Whether this word opens a clause whose verb would be cut off."""
    subject = _embedded_subject(tokens, opener)
    if subject is None:
        return False
    verb = main_verb(tokens, subject)
    if tokens[opener].word in lexicon.RELATIVES or tokens[opener].word in ("whether", "when", "if", "unless"):
        return verb is None or verb >= end
    if verb is None or verb < end:
        return False
    return tokens[verb - 1].word == "," or not any(opens_result(tokens, place) for place in range(end, verb))


def _embedded_subject(tokens: Tokens, place: int) -> int | None:
    """Where the subject of a clause that this word may open begins."""
    word, after = tokens[place].word, tokens.at(place + 1).word
    if word in lexicon.RELATIVES:
        return place
    if word in lexicon.SUBORDINATORS or (word in lexicon.SAYING and after not in lexicon.PREPOSITIONS | {"that"}):
        return place + 1
    if word == "and" and tokens.at(place + 1).is_number:  # "Two are killed and four in the crowd are hurt".
        return place + 1
    return None


def _lacks_object(tokens: Tokens, place: int) -> bool:
    token, before = tokens[place], tokens.at(place - 1 - tokens.at(place - 1).is_adverb)
    if token.word in lexicon.SAYING and (may_be_finite(tokens, place) or before.word in lexicon.AUXILIARIES):
        return before.word not in lexicon.BE
    return token.is_adverb and tokens.at(place + 1).word not in (",", ";")


def _is_noun(token: Token) -> bool:
    return not (token.word in lexicon.FUNCTION_WORDS or token.is_adverb or token.is_participle or token.is_mark)


def _keeps_meaning(tokens: Tokens, verb: int, end: int, kind: Break) -> bool:
    kept, last = tokens.words(verb, end), tokens[end - 1]
    if tokens[end].is_mark:
        return True
    if any(word in lexicon.NEGATIONS or word.endswith("n't") for word in kept):
        return tokens[end].word in ("following", "amid", "despite", "citing")
    if last.is_participle and _is_noun(tokens.at(end - 2)) and end - 1 != verb and last.word not in lexicon.TOLL:
        return False  # "wounds inflicted while ...".
    if kind < Break.SETTING:
        return not (last.is_gerund and tokens.at(end - 2).word in lexicon.PREPOSITIONS)
    if lexicon.RANKS.intersection(kept) or lexicon.NEED_PLACE.intersection(kept):
        return False
    dropped = list(pairwise(tokens[end : end + 8]))
    if any(first.word == "and" and second.is_number for first, second in dropped):  # "26 in Laos and 11 in Peru".
        return False
    awaits_infinitive = not lexicon.AWAITS_INFINITIVE.isdisjoint(kept) or not lexicon.NEED_SEQUEL.isdisjoint(kept)
    if awaits_infinitive and any(first.word in ("to", "of", "as") for first, _ in dropped):
        return False
    is_verb = last.is_participle or last.is_gerund or last.word in lexicon.PLAIN or end - 1 == verb
    is_noun = tokens.at(end - 2).word in lexicon.DETERMINERS or last.word in lexicon.NOUNS_TOO
    return (is_noun or not is_verb) and not (last.is_name and tokens[end].word == "over")
