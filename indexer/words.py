"""A text's words, in any script. Every store indexes these, so all stores match the same articles.

Only a dictionary could find the words of a script without spaces. There, each unit that no word ends within is taken
for a word: a Chinese character, or a Thai consonant with its vowels. A real word is then a phrase of those.
"""

import re
from collections.abc import Iterator

from indexer import scripts
from indexer.folding import fold, fold_every_script
from indexer.records import Span

__all__ = ["LAST_CHARACTER", "fold", "located_words", "word_set", "words", "words_in_format_1"]

LAST_CHARACTER = "\U0010ffff"  # After a prefix, it bounds all that start with it.
_LONGEST = 64  # Search servers cut longer words, each in its own way.
_PUNCTUATION_AS_SPACE = bytes(code if chr(code).isalnum() else ord(" ") for code in range(256))
_LETTERS_AS_X = bytes(ord("x" if chr(code).isalnum() else " ") for code in range(256))
_OVERLONG = b"x" * (_LONGEST + 1)
_TYPOGRAPHY = re.compile("[¡-©«»¿\u2010-\u2027€]")  # No letters, and all that most texts have beyond ASCII.
# Possessives, and the Penn Treebank's names for brackets, which tokenised corpora hold.
_NOT_WORDS = re.compile(r"'s\b(?<=[\w .]'s)|-[lr][rsc]b-")
_MODIFIERS = re.compile("[ʹʺʻʽʾʿˈˌ]")  # Unicode calls them letters, but few type them: Maʿad, Hawaiʻi.

_LETTER = rf"[^\W_{scripts.UNSPACED}{scripts.INDIC}]"
_SYLLABLE = rf"[{scripts.SYLLABLES}][{scripts.VOICING_MARKS}]?"
_CLUSTER = (
    rf"[{scripts.LEADING_VOWELS}]{{0,2}}[{scripts.CLUSTER_LETTERS}]"
    rf"(?:[{scripts.STACKERS}][{scripts.CLUSTER_LETTERS}]|[{scripts.CLUSTER_MARKS}{scripts.FOLLOWING_VOWELS}]){{0,16}}"
)
_WORD = rf"{_LETTER}{{1,{_LONGEST}}}|[{scripts.INDIC}]{{1,{_LONGEST}}}|{_SYLLABLE}|{_CLUSTER}"
_WRITTEN_WORD = (
    rf"(?i:['’]s\b(?<=[\w .{scripts.OPTIONAL_MARKS}]..)|-[lr][rsc]b-)"
    rf"|(?P<word>(?:{_LETTER}++|[{scripts.OPTIONAL_MARKS}])++"
    rf"|[{scripts.INDIC}][{scripts.INDIC}{scripts.JOINERS}{scripts.OPTIONAL_MARKS}]*+|{_SYLLABLE}|{_CLUSTER})"
)
_UNSPACED_IN_FORMAT_1 = "\u3040-\u30ff\u3400-\u9fff"
_WORD_IN_FORMAT_1 = rf"[^\W_{_UNSPACED_IN_FORMAT_1}]{{1,{_LONGEST}}}|[{_UNSPACED_IN_FORMAT_1}]"


def words(text: str) -> list[str]:
    """The folded words of a text. Punctuation only separates them."""
    folded = fold(text)
    folded = _NOT_WORDS.sub(" ", folded) if "'s" in folded or "b-" in folded else folded  # The test is far quicker.
    return _split(folded if folded.isascii() else _MODIFIERS.sub("", folded), _WORD)


def words_in_format_1(text: str) -> list[str]:
    """As release 1.0 indexed them: cut at each vowel sign, without other marks, and with their modifier letters."""
    return _split(_NOT_WORDS.sub(" ", fold_every_script(text)), _WORD_IN_FORMAT_1)


def _split(folded: str, word: str) -> list[str]:
    folded = folded if folded.isascii() else _TYPOGRAPHY.sub(" ", folded)
    # Splitting is several times as quick as the pattern, and the same but for overlong words.
    if folded.isascii() and _OVERLONG not in (encoded := folded.encode()).translate(_LETTERS_AS_X):
        return encoded.translate(_PUNCTUATION_AS_SPACE).decode().split()
    return scripts.compiled(word).findall(folded)


def word_set(listing: str) -> frozenset[str]:
    """A list of words in the source, written with only spaces between them."""
    return frozenset(listing.split())


def located_words(text: str) -> Iterator[tuple[Span, str]]:
    """Each folded word with its place in the text as written."""
    for match in scripts.compiled(_WRITTEN_WORD).finditer(text):
        if written := match["word"]:
            span = Span(*match.span())
            if written.isascii() and len(written) <= _LONGEST:
                yield span, written.lower()
            else:
                yield from ((span, word) for word in words(written))
