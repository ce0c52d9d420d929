"""English `Names`."""

from collections.abc import Sequence

from indexer.languages.english.names import lexicon, name_types, rules, short_forms, spelling, tagged
from indexer.languages.names import variants
from indexer.languages.names.customs import Customs
from indexer.languages.names.linking import link
from indexer.languages.protocol import Tagger
from indexer.records import NameMention, Span

_CUSTOMS = Customs(
    lexicon.KNOWN,
    lexicon.GIVEN_NAMES,
    lexicon.FAMILY_NAMES_FIRST,
    dict.fromkeys(lexicon.WOMEN_TITLES, lexicon.MEN) | dict.fromkeys(lexicon.MEN_TITLES, lexicon.WOMEN),
    lexicon.is_ordinary,
    short_forms.short_forms,
    short_forms.may_abbreviate,
)


class EnglishNames:
    known = lexicon.KNOWN
    tidy = staticmethod(spelling.tidy)
    known_name = staticmethod(spelling.known_name)
    without_title = staticmethod(spelling.without_title)
    type_of = staticmethod(name_types.type_of)
    sound = staticmethod(variants.sound)
    is_generic = staticmethod(short_forms.is_generic)

    def find(
        self, text: str, sentences: Sequence[Span], title: str, tagger: Tagger | None = None
    ) -> tuple[NameMention, ...]:
        if tagger is None:
            return link(rules.in_text(text, sentences), rules.in_title(title) if title else [], _CUSTOMS)
        in_title = tagged.candidates(title, tagger(title, [Span(0, len(title))]))
        return link(tagged.candidates(text, tagger(text, sentences)), in_title, _CUSTOMS)

    def likely_short_forms(self, name: str) -> Sequence[str]:
        return short_forms.short_forms(name).likely

    def are_variants(self, name: str, other: str) -> bool:
        return variants.are_variants(name, other, _CUSTOMS)
