"""Giving each short form to its full name, within one article."""

from collections.abc import Collection, Mapping, Sequence

from indexer.languages.names.candidate import Candidate, Term
from indexer.languages.names.customs import Customs
from indexer.records import NameMention


def link(in_text: Sequence[Candidate], in_title: Sequence[Candidate], customs: Customs) -> tuple[NameMention, ...]:
    terms = dict.fromkeys([term for _, _, term in (*in_text, *in_title)])
    names, known = _ArticleNames(terms, customs), customs.known
    meanings = {term: (known.get(name, name), names.types[name]) for term in terms if (name := names.meaning(term))}
    mentions = _mentions(in_text, meanings)
    if in_title:
        named = {mention.name for mention in mentions}
        only_title = {name: kind for _, _, name, kind in _mentions(in_title, meanings) if name not in named}
        mentions[:0] = [NameMention(0, 0, name, kind) for name, kind in only_title.items()]
    return tuple(mentions)


def _mentions(candidates: Sequence[Candidate], meanings: Mapping[Term, tuple[str, str]]) -> list[NameMention]:
    """Where candidates overlap, the first that is a name wins."""
    mentions, reached = [], 0
    for start, end, term in candidates:
        if start >= reached and (meaning := meanings.get(term)):
            mentions.append(NameMention(start, end, *meaning))
            reached = end
    return mentions


class _ArticleNames:
    """The names of one article, and the short forms that each could have."""

    def __init__(self, terms: Collection[Term], customs: Customs) -> None:
        self._customs = customs
        self.types: dict[str, str] = {}
        self._titled: set[tuple[str, str]] = set()
        self._defined: dict[str, str] = {}
        for name, title, doubtful, kind, follows in terms:
            if not doubtful:
                self.types.setdefault(name, kind)
            if title:
                self._titled.add((title, name))
            if follows and customs.may_abbreviate(name, follows):
                self._defined.setdefault(name, follows)
        self._likely: dict[str, list[str]] = {}
        self._possible: dict[str, list[str]] = {}
        self._everyday: dict[str, str] = {}
        if len(terms) > 1:
            self._claim_short_forms()

    def _claim_short_forms(self) -> None:
        titled = {name for _, name in self._titled}
        for name, kind in self.types.items():
            if " " not in name:
                continue
            likely, possible, given = self._customs.short_forms(name, kind)
            is_first_name = given in self._customs.given_names or given in self._customs.family_names_first
            if given and (kind or is_first_name or name in titled or given in titled):
                possible = (*possible, given)
            for form in likely:
                self._likely.setdefault(form, []).append(name)
                if form in self.types and _drops_middle_name(form, name):
                    self._everyday[name] = form
            for form in possible:
                self._possible.setdefault(form, []).append(name)

    def meaning(self, term: Term) -> str | None:
        """The name that is meant, unless that is unclear or the words are no name."""
        written = term.name
        if written in self._defined and self._defined[written] in self.types:
            return self._defined[written]
        owners = self._likely.get(written) or self._possible.get(written)
        # "Jordan" may be Michael Jordan, but "France" is never Air France.
        if owners and written in self._customs.known and not term.title:
            owners = [name for name in self._likely.get(written, ()) if name.split()[0] in self._customs.given_names]
        if owners and (owners := self._fitting(owners, term.title)):
            return self._as_known(owners[0]) if len(owners) == 1 else None
        if written in self.types:
            return self._as_known(written) if self._everyday else written
        is_shouted = written.isupper() and written != written.title()
        return self.meaning(term._replace(name=written.title())) if is_shouted else None

    def _as_known(self, name: str) -> str:
        """Its everyday form, unless another name of the article has the same."""
        everyday = self._everyday.get(name)
        return everyday if everyday and len(self._likely[everyday]) == 1 else name

    def _fitting(self, owners: list[str], title: str) -> list[str]:
        """Those whom a title can mean. One that is itself short for another of them does not count."""
        if len(owners) > 1:
            owners = [name for name in owners if not any(full in owners for full in self._likely.get(name, ()))]
        if others := self._customs.excluded_by.get(title):
            return [name for name in owners if name.split()[0] not in others]
        if title:  # A first lady is not the president.
            owners = [name for name in owners if ("Lady", name) not in self._titled]
        return [name for name in owners if (title, name) in self._titled] or owners


def _drops_middle_name(form: str, name: str) -> bool:
    """Barack Hussein Obama is "Barack Obama" to other articles, but George W. Bush needs his initial."""
    words = name.split()
    return len(words) == 3 and form == f"{words[0]} {words[2]}" and not words[1].endswith(".")
