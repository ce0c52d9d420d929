"""What comes before a sentence's subject: datelines, topic labels and frames."""

import re

from indexer.languages.english.cues.headlines import lexicon
from indexer.languages.english.cues.headlines.tokens import Tokens
from indexer.languages.english.cues.headlines.verbs import main_verb

_DATELINE = re.compile(
    r"(?:[A-Z][\w.,'’/ -]{0,40})?\((?:[A-Z]{2,4}|Reuters|Bloomberg)\)(?: ?[—–-]+ ?|(?<=\(CNN\)) ?)"
    r"|[A-Z][A-Z.' ]{2,30}(?:, [A-Z][\w. ]{1,20}?)?(?: ?(?:—|--) ?| [–-] )"
    r"|[A-Z]\w+(?: [A-Z]\w+)?, [A-Z]\w+(?: [A-Z]\w+)? [—–-] (?=[A-Z])"
)
_INTERVAL = re.compile(r"(?:Shortly|Soon|(?:\w+ ){0,3}(?i:hour|day|week|month|year)s?) (?:after|before)\b")
_LONGEST_LABEL = 12


def after_dateline(sentence: str) -> int:
    dateline = _DATELINE.match(sentence)
    return dateline.end() if dateline else 0


def subject_start(tokens: Tokens) -> int:
    return _after_frame(tokens, _after_label(tokens))


def _after_label(tokens: Tokens) -> int:
    """A topic goes: "Iraq War:". But "Police:" is an attribution, and "Star Wars: The Last Jedi" one name."""
    label = tokens.words(0, _LONGEST_LABEL)
    if ":" not in label:
        return 0
    colon = label.index(":")
    first, second = tokens.at(colon + 1), tokens.at(colon + 2)
    goes_on_with_name = first.word == "The" and second.is_name and tokens.at(colon - 1).is_name
    is_topic = not lexicon.SOURCES.intersection(map(str.lower, label[:colon])) and not lexicon.DETERMINERS & {
        label[0].lower()
    }
    verb = main_verb(tokens, 0)
    is_heading = is_topic and (verb or 0) > colon and (first.is_name or first.is_number) and not goes_on_with_name
    return colon + 1 if is_heading and not lexicon.PRONOUNS & {first.word.lower()} and first.word != "I" else 0


def is_framed(tokens: Tokens, start: int) -> bool:
    first, second = tokens.at(start).word.lower(), tokens.at(start + 1).word
    if _INTERVAL.match(" ".join(tokens.words(start, start + 6))):
        return True
    return first in lexicon.FRAMES and second not in ("least", "many", "much")


def _after_frame(tokens: Tokens, start: int) -> int:
    commas = [place for place in range(start, len(tokens)) if tokens[place].word == ","]
    if not commas or not is_framed(tokens, start):
        return start
    verb = main_verb(tokens, commas[0] + 1)
    commas = [comma for comma in commas if comma < (verb or 0)]
    if not verb or not commas or {"according", "what"} & set(tokens.words(start, verb)):
        return start
    has_own_clause = tokens[start].word.lower() in lexicon.SUBORDINATORS or _INTERVAL.match(
        " ".join(tokens.words(start, verb))
    )
    is_comma_missing = not has_own_clause and (main_verb(tokens, start) or verb) < commas[0]
    if is_comma_missing or tokens[commas[0] + 1].is_gerund:
        return start
    is_own_verb = commas[-1] == verb - 1  # The commas before it enclose an appositive.
    if len(commas) == 1:
        comma = None if is_own_verb else commas[0]
    elif is_own_verb:
        last = tokens[commas[0] - 1]
        comma = commas[0] if last.word.islower() or last.word.endswith("day") else None
    else:
        between = tokens[commas[0] : commas[-1]]
        is_place = all(token.is_name or token.is_number or token.is_mark for token in between)
        comma = commas[-1] if is_place and "and" not in tokens.words(commas[-1], verb) else None
    if comma is None or tokens[comma + 1].word in lexicon.PRONOUNS | lexicon.RELATIVES | lexicon.CONJUNCTIONS:
        return start
    return comma + 1
