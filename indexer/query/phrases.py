"""A word or a phrase as it was typed, with its wildcards and its other spellings."""

import functools
import itertools
import re
from collections.abc import Iterator
from dataclasses import replace

from indexer.errors import InputError
from indexer.languages import DEFAULT, stem
from indexer.query.terms import Capitals, Fuzzy, Stemmed, Term, Wildcard, Written
from indexer.query.tree import Pattern, Phrase, Wording
from indexer.scripts import INDIC, OPTIONAL_MARKS, is_unspaced
from indexer.words import located_words, words, words_in_format_1

LONGEST_PHRASE = 2000
MOST_WILDCARDS = 8  # In one word. A server's automaton grows exponentially with them.
_MOST_ABBREVIATIONS = 3  # In one phrase. Each doubles its spellings.

_WILDCARDS = re.compile(r"[*?]+")
_LEADING = re.compile(r"(?:^=?|\s)([*?]+)$")
_TRAILING = re.compile(r"[*?]*\*")  # A final question mark is punctuation.
_STAR_BEFORE_PUNCTUATION = re.compile(r"[^*?~]+\*[^\w*~]+")  # "Sagittarius A*," may be only a name.
# Not the range 1~2. Old versions of Lucene took a likeness, as in ~0.8.
_FUZZY = re.compile(rf"(?:(?<=[^\W\d_]|[{INDIC}{OPTIONAL_MARKS}])|(?<=[^\W_]{{3}}))~([12]|0?\.[0-9]+)?(?![\w~])")
_DOTTED = re.compile(r"(?<![\w.])[A-Za-z](?:\.[A-Za-z](?!\w)){1,5}(?!\.\w)")
_UNDOTTED = re.compile(r"(?<![\w*?])[A-Z]{2,5}(?![\w~]|-\d|[*?]+\w|\*)")


@functools.lru_cache(maxsize=1 << 12)  # One search parses its query several times.
def read_wording(text: str, *, is_exact: bool, title_only: bool, is_excluded: bool) -> Wording:
    """An exclusion gains no other spellings, so that it rules out no more than it did in release 1.0."""
    wording = _wording(text, is_exact, title_only, is_excluded)
    if text.isascii() or (former := words_in_format_1(text)) == words(text) or not former:
        return wording
    plain = Phrase(tuple(former), text.endswith("*"), title_only)
    if is_exact and not plain.is_prefix:
        return replace(wording, former=Pattern(tuple(map(Written, former)), title_only))
    return replace(wording, former=replace(wording, also=(plain,)) if isinstance(wording, Pattern) else plain)


def _wording(text: str, is_exact: bool, title_only: bool, is_excluded: bool) -> Wording:
    plain = Phrase(tuple(words(text)), text.endswith("*"), title_only)
    if not plain.words:
        raise InputError("This phrase has no words")
    if len(plain.words) > LONGEST_PHRASE:
        raise InputError(f"A phrase may have {LONGEST_PHRASE:,} words at most")
    terms = _terms(text, Written if is_exact or plain.is_prefix else Stemmed) or plain.terms
    if is_exact:
        return Pattern(terms, title_only)
    if is_excluded and _STAR_BEFORE_PUNCTUATION.fullmatch(text):
        return plain
    if terms != plain.terms and any(isinstance(term, Wildcard | Fuzzy) for term in terms):
        # The plain reading finds "E*Trade" for e*trade, and every form of a fuzzy word.
        return Pattern(
            terms, title_only, also=(Phrase(tuple(words(_FUZZY.sub("", text))), plain.is_prefix, title_only),)
        )
    return plain if is_excluded else replace(plain, also=_other_abbreviations(text, plain))


def _terms(text: str, ordinary: type[Stemmed | Written]) -> tuple[Term, ...]:
    fuzzy = {match.start(): match[1] for match in _FUZZY.finditer(text)}
    text = _FUZZY.sub(lambda match: " " * len(match[0]), text)
    terms: list[Term] = []
    for word, end in _words_with_wildcards(text):
        if wildcards := word.count("*") + word.count("?"):
            if wildcards > MOST_WILDCARDS:
                raise InputError(f"A word may have {MOST_WILDCARDS} wildcards at most")
            terms.append(Wildcard(word))
        elif end in fuzzy and not is_unspaced(word):  # Every character is one edit from every other.
            terms.append(Fuzzy(word, int(fuzzy[end])) if fuzzy[end] in ("1", "2") else Fuzzy.of(word))
        else:
            terms.append(ordinary(word))
    return tuple(terms)


def _words_with_wildcards(text: str) -> Iterator[tuple[str, int]]:
    """Each with the place where its last letter ends."""

    def finished(word: str, end: int) -> tuple[str, int]:
        trailing = _TRAILING.match(text, end)
        return re.sub(r"\*+", "*", word + (trailing[0] if trailing else "")), end

    word, end = "", 0
    for span, letters in located_words(text):
        gap = text[end : span.start]
        if word and _WILDCARDS.fullmatch(gap):
            word += gap + letters
        else:
            if word:
                yield finished(word, end)
            word = (leading[1] if (leading := _LEADING.search(gap[-MOST_WILDCARDS - 2 :])) else "") + letters
        end = span.end
    if word:
        yield finished(word, end)


def _other_abbreviations(text: str, plain: Phrase) -> tuple[Wording, ...]:
    """The phrase with "U.S." for "US", and the other way round."""
    found = sorted((*_DOTTED.finditer(text), *_UNDOTTED.finditer(text)), key=re.Match.start)
    terms, done = plain.terms, 0
    choices: list[list[tuple[Term, ...]]] = []
    for match in found[:_MOST_ABBREVIATIONS]:
        letters, first = "".join(written := words(match[0])), len(words(text[: match.start()]))
        end = first + len(written)
        is_whole = plain.words[first:end] == tuple(written) and not (plain.is_prefix and end == len(terms))
        if is_whole and first >= done and letters not in DEFAULT.false_initials:
            dotted: tuple[Term, ...] = tuple(Written(each) if plain.is_prefix else Stemmed(each) for each in letters)
            other = _undotted(letters) if len(written) > 1 else dotted
            choices += [terms[done:first]], [terms[first:end], other]
            done = end
    _, *others = (tuple(itertools.chain(*parts, terms[done:])) for parts in itertools.product(*choices))
    return tuple(_simplest(other, plain) for other in others)


def _undotted(letters: str) -> tuple[Term, ...]:
    """Without its capitals, a short one is another word: "us", "who", "Kim Jong Un". A long one may be "Nato"."""
    return (Capitals(letters) if len(letters) == 2 or stem(letters) in DEFAULT.stop_stems else Written(letters),)


def _simplest(terms: tuple[Term, ...], plain: Phrase) -> Wording:
    phrase = replace(plain, words=tuple(term.prefix if isinstance(term, Wildcard) else term.word for term in terms))
    return phrase if phrase.terms == terms else Pattern(terms, plain.title_only)
