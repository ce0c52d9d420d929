"""The extractors, by the names that `--names` takes: `rules`, `spacy:PIPELINE` or `none`."""

import functools
from collections.abc import Sequence

from indexer.errors import InputError
from indexer.languages import for_code
from indexer.names import pipelines
from indexer.records import Article, NameMention, Span

RULES, NONE = "rules", "none"
_SPACY = "spacy:"


def find_names(article: Article, sentences: Sequence[Span], extractor: str = RULES) -> tuple[NameMention, ...]:
    """In the order of the text. A name that only the title holds has one empty mention, at offset 0."""
    if extractor == NONE:
        return ()
    title = "" if article.title == article.text else article.title
    tagger = None if extractor == RULES else functools.partial(pipelines.entities, pipeline=_pipeline(extractor))
    return for_code(article.language).names.find(article.text, sentences, title, tagger)


def identify(extractor: str) -> tuple[str, str]:
    """The extractor as it can be found from any working folder, and its model's name and version, if it has one."""
    if extractor in (RULES, NONE):
        return extractor, ""
    place, model = pipelines.identify(_pipeline(extractor))
    return _SPACY + place, model


def _pipeline(extractor: str) -> str:
    if not extractor.startswith(_SPACY) or extractor == _SPACY:
        raise InputError(f"{extractor!r} is no name extractor: write rules, spacy:PIPELINE or none")
    return extractor.removeprefix(_SPACY)
