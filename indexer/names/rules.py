"""The default extractor: capitalised phrases, read with care where a capital proves nothing."""

import re
from collections.abc import Iterator, Sequence

from indexer.names import lexicon
from indexer.names.candidate import Candidate
from indexer.names.phrases import names_in
from indexer.records import Article, Span

_CAPITAL = "[{}]".format("".join(filter(str.isupper, map(chr, [*range(0x530), *range(0x1E00, 0x1F00)]))))
_SHORTENED = "Mr Mrs Ms Dr Prof Rev St Mt Ft Gen Lt Col Maj Capt Sgt Adm Brig Cmdr Sen Rep Gov Pres Jr Sr".split()  # noqa: SIM905
_COMPOUNDS = (
    "led|held|born|run|made|built|wide|bound|era|style|like|area|only|class|based|owned|type|free|elect|time|year"
)
# What follows a word's capital: "U.S.", "Mr.", "O'Brien", "Ki-moon" and "COVID-19", but no "'s" and no "-based".
_AFTER_SHORTENED = "|".join(rf"(?<=\b{word}\.)" for word in _SHORTENED)
_REST = rf"""(?: (?:\.[A-Z])+\b\.? | \.(?=\ {_CAPITAL})
               | [\w\u0300-\u036f]* (?:\.(?:{_AFTER_SHORTENED}) | \.(?:com|org)\b)?
                 (?: ['’](?!(?:s|S|d|ll|re|ve|m)\b)\w+ | &[A-Z]\w* | -(?:{_CAPITAL}|\d)\w*
                   | -(?!(?:{_COMPOUNDS})\b)[a-z]{{2,5}}\b(?<!ed) | -elect\b )* )"""
_PARTICLE = "|".join(sorted(lexicon.PARTICLES))
_GAP = rf"""(?: (?:\ ?['’]s?)? [ \xa0] | [ ](?:of[ ]the|of|for|on|and|&|(?:(?:{_PARTICLE})[ ]){{0,1}}(?:{_PARTICLE}))[ ] )
            (?:(?:a[dlnrstz]|el)-|d['’])?"""
_RUN = re.compile(
    rf"{_CAPITAL} (?: (?<![\w$].) | (?<=\b[ie].) ) {_REST} (?: {_GAP} {_CAPITAL} {_REST} ){{0,30}} (?:\ ?,\ D\.?C\b\.?)?",
    re.VERBOSE,
)
_PREFIXES = (" al-", " el-", " al ", " bin ", " van ", " von ", " de ", " i", " e")
_OPENING = re.compile(r"""(?:["“‘:|•*]|(?<!\w)'|`+ ?|[:|•*–—.!?] |--? |[“‘] )$""")
_ACTS = re.compile(
    r" ?['’]s\b|, (?:who|\d\d,|an? |the )| (?:is|was|has|had|will|said|told|also|[a-z]{2,}(?:[^su']s|ed))\b"
)
_LONG_WORD = re.compile(r"(?<![\w'’-])[^\W\d_]{4,}")
_LOWER_CASE_WORD = re.compile(r" (?!(?:with|from|over|into|after|about|against|amid|than|that)\b)[a-z]{4}")
_TOKEN = re.compile(r"[^ \xa0]+")
_BRACKETS = ("(", "-LRB- ", "( ")


def candidates(article: Article, sentences: Sequence[Span]) -> tuple[list[Candidate], list[Candidate]]:
    """Those of the text, and those of the title."""
    text, title = article.text, article.title
    in_text = [candidate for start, end in sentences for candidate in _in_sentence(text, start, end)]
    return in_text, _in_sentence(title, 0, len(title), is_title=True) if title and title != text else []


def _in_sentence(text: str, start: int, end: int, is_title: bool = False) -> list[Candidate]:
    is_headline = (is_title or text[end - 1].isalnum()) and _is_title_case(text, start, end)
    found: list[Candidate] = []
    for match in _RUN.finditer(text, start, end):
        first, last = match.span()
        if text.endswith(_PREFIXES, start, first):
            first = text.rindex(" ", start, first - 1) + 1
        if text[last : last + 1] == "$":
            continue
        if is_headline:
            found.extend(_in_headline(text, first, last))
            continue
        is_plain = first > start + 1 and text[first - 1] == " " and text[first - 2].isalnum()
        opens = not is_plain and (first == start or bool(_OPENING.search(text, max(start, first - 3), first)))
        for offset, stop, name, title, doubtful, _, _ in names_in(text[first:last], opens):
            if doubtful and opens and offset == 0:
                doubtful = not _acts_as_name(name, text, first + stop)
            follows = found[-1].name if not is_plain and found and is_bracketed(text, found[-1].end, first) else ""
            found.append(Candidate(first + offset, first + stop, name, title, doubtful, "", follows))
    return found


def is_bracketed(text: str, previous_end: int, start: int) -> bool:
    """Whether only an opening bracket lies between two candidates."""
    return text[previous_end:start].lstrip() in _BRACKETS


def _acts_as_name(word: str, text: str, end: int) -> bool:
    """An unknown word that opens a sentence is a name if it owns or does something: "Nokia buys"."""
    is_unknown = word not in lexicon.NOT_NAMES and word not in lexicon.GIVEN_NAMES and not lexicon.is_ordinary(word)
    return is_unknown and " " not in word and bool(_ACTS.match(text, end))


def _is_title_case(text: str, start: int, end: int) -> bool:
    if _LOWER_CASE_WORD.search(text, start, end):
        return False
    later_words = _LONG_WORD.findall(text, start, end)[1:]
    return any(lexicon.is_ordinary(word.title()) and word not in lexicon.KINDS for word in later_words)


def _in_headline(text: str, start: int, end: int) -> Iterator[Candidate]:
    """Every word has a capital, so each short stretch is proposed, longest first, for the article to confirm."""
    tokens = [match.span() for match in _TOKEN.finditer(text, start, end)]
    for index, (first, _) in enumerate(tokens):
        for _, last in reversed(tokens[index : index + 5]):
            written = text[first:last].removesuffix("'s").removesuffix("’s")
            cased = written.title() if written.isupper() and written not in lexicon.KNOWN else written
            for candidate in names_in(cased, False):
                if candidate.end - candidate.start == len(written):
                    yield Candidate(
                        first, first + len(written), candidate.name, doubtful=not _is_evident(candidate.name)
                    )


def _is_evident(name: str) -> bool:
    given, _, surname = name.partition(" ")
    is_surname = surname.isalpha() and not lexicon.is_ordinary(surname) and not surname.endswith("s")
    return name in lexicon.KNOWN or (given in lexicon.GIVEN_NAMES and is_surname)
