"""Whether the words before a boundary are a whole clause, and say what they said with the rest."""

from itertools import pairwise

from indexer.languages.english.cues.headlines import lexicon
from indexer.languages.english.cues.headlines.breaks import Break
from indexer.languages.english.cues.headlines.tokens import Token, Tokens
from indexer.languages.english.cues.headlines.verbs import main_verb, may_be_finite, opens_result

_PAIRS = {"between": "and", "both": "and", "either": "or", "neither": "nor"}
_UNITS = ("moment", "minute", "hour", "day", "week", "month", "year")
_OUTSIDE_NEGATION = ("following", "amid", "despite", "citing")


def is_safe(tokens: Tokens, start: int, verb: int, end: int, kind: Break) -> bool:
    if _is_unfinished(tokens, verb, end) or _lacks_sequel(tokens, verb, end) or _says_little(tokens, start, verb, end):
        return False
    if not tokens[end].is_mark and _is_bound(tokens, verb, end, kind):
        return False
    return not any(_awaits_verb(tokens, place, end) for place in range(verb, end))


def _is_unfinished(tokens: Tokens, verb: int, end: int) -> bool:
    last, kept = tokens[end - 1], tokens.words(verb, end)
    if last.is_mark or last.word.lower() in lexicon.UNFINISHED or last.word.endswith(("'s", "s'")):
        return True
    if any(opener in kept and closer not in kept[kept.index(opener) :] for opener, closer in _PAIRS.items()):
        return True
    before = tokens.at(end - 2 - tokens.at(end - 2).is_adverb).word
    if last.word in lexicon.SAYING and (may_be_finite(tokens, end - 1) or before in lexicon.AUXILIARIES):
        return before not in lexicon.BE
    return last.is_adverb and not tokens[end].is_mark


def _lacks_sequel(tokens: Tokens, verb: int, end: int) -> bool:
    """Whether it stops short of a verb's second complement: "accuses the mayor, a banker, of fraud"."""
    kept, dropped = tokens.words(verb, end), tokens.words(end, len(tokens))
    for place, word in enumerate(kept):
        sequel = lexicon.SEQUELS.get(word)
        if sequel in dropped and sequel not in kept[place:]:
            return True
    if kept[0] in lexicon.SAYING and tokens[verb + 1].word in lexicon.PREPOSITIONS and "that" not in kept:
        return "that" in dropped  # "says in June that ...".
    return kept[0] in lexicon.TWO_OBJECTS and tokens[end - 1].is_name and dropped[1] in ("a", "an", "the")


def _says_little(tokens: Tokens, start: int, verb: int, end: int) -> bool:
    """A toll that does not say of what, or "Police arrest a man"."""
    last = tokens[end - 1].word
    if last in ("injured", "wounded", "missing") or (last in lexicon.VAGUE and end - verb <= 3):
        return True
    is_counted = any(token.is_number or token.word.lower() in lexicon.TOLL for token in tokens[start : start + 3])
    return is_counted and all(
        token.is_number or token.is_mark or token.word in lexicon.TOLL or token.word in lexicon.FUNCTION_WORDS
        for token in tokens[verb:end]
    )


def _is_bound(tokens: Tokens, verb: int, end: int, kind: Break) -> bool:
    """Whether what follows, with no comma to set it apart, completes or limits what comes before."""
    kept, last, before = set(tokens.words(verb, end)), tokens[end - 1], tokens.at(end - 2)
    dropped = tokens[end : end + 8]
    if any(word in lexicon.NEGATIONS or word.endswith("n't") for word in kept):
        return tokens[end].word not in _OUTSIDE_NEGATION
    if last.is_participle and _is_noun(before) and end - 1 != verb and last.word not in lexicon.TOLL:
        return True  # "wounds inflicted while ...".
    if dropped[0].word.removesuffix("s") in _UNITS and not last.is_name:
        return True  # "is jailed for ten years after ...".
    if last.word[:-1] in _UNITS and dropped[0].word == "after" and not before.is_number:
        return True  # "wins the prize moments after ...".
    if before.word == "to" and not (last.is_name or last.is_number) and dropped[0].word != "after":
        return True  # "orders them to wait two years before ...".
    if any(first.word == "and" and second.is_number for first, second in pairwise(dropped[1:])):
        return True  # "26 in Laos and 11 in Peru".
    if kind < Break.SETTING:
        return last.is_gerund and before.word in lexicon.PREPOSITIONS
    if kept & lexicon.RANKS or kept & lexicon.NEED_PLACE:
        return True
    if kept & (lexicon.AWAITS_INFINITIVE | lexicon.NEED_SEQUEL) and {"to", "of", "as"} & {t.word for t in dropped}:
        return True
    if last.is_name:  # "Justice in Policing Act", "a win for Leeds over York".
        goes_on = dropped[0].word == "over" or "and" in tokens.words(end + 2, end + 3)
        return goes_on or any(token.word in lexicon.ENDS_TITLE for token in dropped[:5])
    is_verb = end - 1 == verb or last.is_participle or last.is_gerund or last.word in lexicon.PLAIN
    is_noun = last.word in lexicon.NOUNS_TOO and not may_be_finite(tokens, end - 1)
    return is_verb and not is_noun and before.word not in lexicon.DETERMINERS


def _is_noun(token: Token) -> bool:
    return not (token.word in lexicon.FUNCTION_WORDS or token.is_adverb or token.is_participle or token.is_mark)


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
    if word in ("and", "but") and tokens[place - 1].word == "," and after in lexicon.DETERMINERS:
        return place + 1
    if word == "and" and tokens.at(place + 1).is_number:  # "Two are killed and four in the crowd are hurt".
        return place + 1
    return None
