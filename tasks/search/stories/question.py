"""A query read as plain words."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace

from indexer.languages import DEFAULT, Language
from indexer.periods import NEWS_YEAR, is_year
from indexer.query.parser import has_syntax, parse
from indexer.query.tree import And, Everything, HasId, Not, Or, Phrase, Query, wanted
from indexer.stores.protocol import Store
from indexer.words import words
from tasks.search.languages import languages_in
from tasks.search.stories.asking import language_asked_in

_MOST_WORDS = 24
_BEFORE_A_YEAR, _AFTER_A_YEAR = re.compile(rf"(\w+),? {NEWS_YEAR}\b"), re.compile(rf"{NEWS_YEAR}[-–/](\d\d)\b")
_NAME_AFTER_A_WORD = re.compile(r"\b[a-z]+ ([A-Z][a-z]+ [A-Z][a-z]+)\b")
_ABBREVIATION = re.compile(r"\b(?:[A-Z]\.){2,}|\b[A-Z]{2,}\b")


@dataclass(frozen=True)
class Question:
    """`words` say what it is about. `conditions` are its filters and exclusions, which every article must meet.

    `dropped` are the folded words that the analyst has ruled out as signs of the story.
    """

    words: tuple[str, ...]
    conditions: Query
    dropped: frozenset[str]
    language: Language

    @property
    def years(self) -> list[int]:
        return [int(word) for word in self.words if is_year(word)]

    def is_framing(self, word: str) -> bool:
        return self.language.stem(word) in self.language.cues.framing_stems

    def is_strife(self, word: str) -> bool:
        return self.language.stem(word) in self.language.cues.strife_stems


def is_plain(text: str) -> bool:
    """Whether `--match auto` looks for a story."""
    return not has_syntax(text) and has_words(text)


def has_words(text: str) -> bool:
    """`*`, a filter alone and "The Who" have none to find a story by."""
    return bool(read_question(text, parse(text)).words)


def ask(
    store: Store, text: str, query: Query, drop_terms: Collection[str] = (), drop_articles: Collection[str] = ()
) -> Question:
    """In the query's own language. Where no article is in that, its words for "war" or "crisis" can find nothing."""
    language = language_asked_in([word for phrase in _phrases(query) for word in phrase], store)
    question = read_question(text, query, drop_terms, drop_articles, language)
    if language in languages_in(store):
        return question
    telling = tuple(word for word in question.words if not (question.is_framing(word) or question.is_strife(word)))
    return replace(question, words=telling or question.words)


def read_question(
    text: str,
    query: Query,
    drop_terms: Collection[str] = (),
    drop_articles: Collection[str] = (),
    language: Language = DEFAULT,
) -> Question:
    """`query` is the text as parsed. Words that only ask, such as "timeline", count where there are no others."""
    full_names, stem = _abbreviated_names(text, language), language.stem
    said = [word for phrase in _phrases(query) for word in full_names.get(phrase, phrase)]
    dropped = frozenset(words(" ".join(drop_terms)))
    left_out = {*language.stop_stems, *map(stem, dropped | _months(text, language))}
    by_stem = {stem(word): word for word in said if stem(word) not in left_out}
    telling = [word for root, word in by_stem.items() if root not in language.cues.asking_stems]
    conditions = _conditions(And((query, *(Not(HasId(article_id)) for article_id in drop_articles))))
    if names := [
        name for name in _names_with_stop_words(text, language) if set(name.words) <= set(said) and not dropped
    ]:
        conditions = And((conditions, *names))
    return Question(tuple(telling or by_stem.values())[:_MOST_WORDS], conditions, dropped, language)


def _phrases(query: Query) -> list[tuple[str, ...]]:
    return [leaf.words for leaf in wanted(query) if isinstance(leaf, Phrase) and not leaf.is_prefix]


def _names_with_stop_words(text: str, language: Language) -> list[Phrase]:
    """Such a name must stand whole in an article: without its stop word, "Ever Given" is only "given"."""
    runs = (tuple(words(run)) for run in _NAME_AFTER_A_WORD.findall(text))
    return [Phrase(run) for run in runs if any(language.stem(word) in language.stop_stems for word in run)]


def _months(text: str, language: Language) -> set[str]:
    """Reports seldom name the month that they came out in, so "June 2025" and "2008-09" count as years."""
    before, after = (set(words(" ".join(pattern.findall(text)))) for pattern in (_BEFORE_A_YEAR, _AFTER_A_YEAR))
    return after | {word for word in before if language.stem(word) in language.cues.calendar_stems}


def _abbreviated_names(text: str, language: Language) -> dict[tuple[str, ...], tuple[str, ...]]:
    """ "US" and "U.S." are stop words once they have lost their capitals, and so are written out."""
    names = ((written, language.names.known.get(written.replace(".", ""))) for written in _ABBREVIATION.findall(text))
    return {
        tuple(words(written)): tuple(words(name))
        for written, name in names
        if name and ("." in written or language.stem(written.lower()) in language.stop_stems)
    }


def _conditions(query: Query) -> Query:
    if _is_words(query):
        return Everything()
    if isinstance(query, And):
        parts = tuple(part for part in map(_conditions, query.parts) if part != Everything())
        return And(parts) if parts else Everything()
    return query


def _is_words(query: Query) -> bool:
    if isinstance(query, And | Or):
        return all(map(_is_words, query.parts))
    return isinstance(query, Phrase) and not (query.is_prefix or query.title_only)
