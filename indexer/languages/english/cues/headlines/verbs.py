"""Where a clause has its verb. In doubt a later word is taken, which only makes a headline longer."""

from indexer.languages.english.cues.headlines import lexicon
from indexer.languages.english.cues.headlines.tokens import Token, Tokens

_BEFORE_NO_VERB = (lexicon.FUNCTION_WORDS - lexicon.RELATIVES - {"this"}) | {"", ";", ":", "other", "new", "many"}
_ENDS_SEARCH = lexicon.SUBORDINATORS - {"as", "since", "before"}


def main_verb(tokens: Tokens, start: int) -> int | None:
    """The place of the verb whose subject begins at `start`, past any relative clause in that subject."""
    doubtful, in_relative = None, False
    for place in range(start + 1, len(tokens)):
        word = tokens[place].word
        if word == ";":
            break
        if doubtful and (word in _ENDS_SEARCH or word in lexicon.RELATIVES or opens_result(tokens, place)):
            break
        if word in lexicon.RELATIVES or word in _ENDS_SEARCH:
            in_relative = True
        elif may_be_finite(tokens, place):
            is_sure = _is_sure(tokens, place)
            if in_relative:
                in_relative = not (is_sure or tokens[place - 1].word in lexicon.RELATIVES)
            elif is_sure:
                return place
            else:
                doubtful = place
    return doubtful


def opens_result(tokens: Tokens, place: int) -> bool:
    """As in ", killing four" and ", thereby ending it"."""
    following = tokens.at(place + 1 + tokens.at(place + 1).is_adverb)
    return tokens[place].word == "," and following.is_gerund


def may_be_finite(tokens: Tokens, place: int) -> bool:
    if not tokens[place].word.islower():
        return False
    token, before, after = tokens[place], _before(tokens, place), tokens.at(place + 1)
    if before.word.lower() in _BEFORE_NO_VERB and not (before.word.isupper() and len(before.word) > 1):
        return False
    if token.word in lexicon.AUXILIARIES:
        return True
    if (
        before.word.endswith(("'s", "s'"))
        or after.word == ":"
        or (after.word == "of" and token.word not in ("die", "dies", "warns"))
    ):
        return False
    if token.word in lexicon.NOUNS_TOO and _is_subject(tokens, place):
        return False
    if token.word in lexicon.THIRD_PERSON:
        return True
    if token.word in lexicon.PLAIN:
        if tokens.at(place - 2).word.lower() in ("a", "an"):  # "A police raid".
            return False
        return _is_plural(before) or before.is_mark or before.is_name or before.word.endswith(")")
    if token.word.endswith("s") and token.word.islower() and token.word not in lexicon.FUNCTION_WORDS:
        return after.word in ("a", "an", "the", "its", "his", "her")  # A verb that is not listed.
    return token.is_participle and after.word != "by" and not before.is_number


def _before(tokens: Tokens, place: int) -> Token:
    before = tokens.at(place - 1)
    return tokens.at(place - 2) if before.is_adverb else before


def _is_plural(token: Token) -> bool:
    return token.word.endswith(("s", "men")) or token.word.lower() in lexicon.PLURALS


def _is_subject(tokens: Tokens, place: int) -> bool:
    after = tokens.at(place + 1 + tokens.at(place + 1).is_adverb).word
    agrees = lexicon.PLAIN if tokens[place].word in lexicon.THIRD_PERSON else lexicon.THIRD_PERSON
    return after in lexicon.AUXILIARIES or after in agrees or after in lexicon.IRREGULAR_PAST


def _is_sure(tokens: Tokens, place: int) -> bool:
    token, before, after = tokens[place], _before(tokens, place), tokens.at(place + 1)
    if token.word in lexicon.AUXILIARIES or token.word == "said":
        return True
    has_object = after.word in lexicon.DETERMINERS or after.word == "that" or after.is_number
    if token.is_participle:
        is_dated = after.word in ("today", "yesterday") or tokens.at(place + 2).word.endswith("day")
        return (has_object or is_dated) and before.word != ","
    if token.word in lexicon.NOUNS_TOO:
        return has_object or after.is_name or after.word in ("down", "up", "out")
    return token.word in lexicon.THIRD_PERSON or has_object or _is_plural(before) or before.is_mark
