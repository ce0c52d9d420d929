"""The language that a query is asked in, which is never given."""

import itertools
from collections.abc import Sequence

from indexer.languages import Language, with_folders
from indexer.query.tree import Phrase
from indexer.stores.protocol import Store
from tasks.search.languages import languages_in, languages_matching, main_language

_MOST_WORDS = 24


def language_asked_in(said: Sequence[str], store: Store) -> Language:
    """The one that accounts for most of a query's folded words: as its own small words, or as a pair in its articles.

    So "war" in `Iraq war` is no German stop word, and "el paso" no Spanish question, if English articles say them.
    """
    said, held, main = said[:_MOST_WORDS], languages_in(store), main_language(store)
    known = {main: _known(said, main)}
    for language in with_folders().values() if len(said) > 1 else ():
        is_possible = language in held or _stop_words(said, language) - known[main]
        if is_possible and (own := _known(said, language)) - known[main] and _can_tell(said, language):
            known[language] = own
    for pair in itertools.pairwise(said) if len(known) > 1 else ():
        for language in known.keys() & languages_matching(Phrase(pair), store):
            known[language].update(pair)
    return max(known, key=lambda language: (len(known[language]) - (language not in held), held[language]))


def _stop_words(said: Sequence[str], language: Language) -> set[str]:
    return {word for word in said if language.stem(word) in language.stop_stems}


def _known(said: Sequence[str], language: Language) -> set[str]:
    lists = (language.stop_stems, language.cues.asking_stems, language.cues.framing_stems, language.cues.strife_stems)
    return {word for word in said if any(language.stem(word) in stems for stems in lists)}


def _can_tell(said: Sequence[str], language: Language) -> bool:
    return bool(set(said) - _stop_words(said, language))
