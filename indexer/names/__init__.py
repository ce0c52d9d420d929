"""The people, places and organisations in an article."""

from collections.abc import Sequence

from indexer.errors import InputError
from indexer.records import Article, NameMention, Span

RULES = "rules"
_SPACY = "spacy:"


def find_names(article: Article, sentences: Sequence[Span], extractor: str = RULES) -> tuple[NameMention, ...]:
    """In the order of the text. A name that only the title holds has one empty mention, at offset 0."""
    from indexer.names import linking, pipelines, rules

    if extractor == RULES:
        return linking.link(*rules.candidates(article, sentences))
    return linking.link(*pipelines.candidates(article, sentences, _pipeline(extractor)))


def identify(extractor: str) -> tuple[str, str]:
    """The extractor as it can be found from any working folder, and its model's name and version, if it has one."""
    if extractor == RULES:
        return RULES, ""
    from indexer.names import pipelines

    place, model = pipelines.identify(_pipeline(extractor))
    return _SPACY + place, model


def _pipeline(extractor: str) -> str:
    if not extractor.startswith(_SPACY) or extractor == _SPACY:
        raise InputError(
            f"{extractor!r} is no name extractor: write rules, or spacy:PIPELINE with a package or a folder"
        )
    return extractor.removeprefix(_SPACY)
