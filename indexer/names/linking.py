"""Giving each short form to its full name, within one article."""

from collections import defaultdict
from collections.abc import Sequence

from indexer.names import lexicon
from indexer.names.candidate import Candidate
from indexer.names.lexicon import KNOWN
from indexer.names.short_forms import may_abbreviate, short_forms
from indexer.records import NameMention


def link(in_text: Sequence[Candidate], in_title: Sequence[Candidate]) -> tuple[NameMention, ...]:
    cast = _Cast([*in_text, *in_title])
    mentions = cast.mentions(in_text)
    if in_title:
        named = {mention.name for mention in mentions}
        only_title = {mention.name: mention.type for mention in cast.mentions(in_title) if mention.name not in named}
        mentions[:0] = [NameMention(0, 0, name, kind) for name, kind in only_title.items()]
    return tuple(mentions)


class _Cast:
    """The names of one article, and the short forms that each could have."""

    def __init__(self, candidates: Sequence[Candidate]) -> None:
        self._types: dict[str, str] = {}
        self._titles: defaultdict[str, set[str]] = defaultdict(set)
        self._defined: dict[str, str] = {}
        for _, _, name, title, doubtful, kind, follows in candidates:
            if not doubtful:
                self._types.setdefault(name, kind)
            if title:
                self._titles[name].add(title)
            if follows and may_abbreviate(name, follows):
                self._defined.setdefault(name, follows)
        self._likely: dict[str, list[str]] = {}
        self._possible: dict[str, list[str]] = {}
        for name, kind in self._types.items():
            if " " in name:
                likely, possible = short_forms(name, kind)
                for form in likely:
                    if form != name:
                        self._likely.setdefault(form, []).append(name)
                for form in possible:
                    self._possible.setdefault(form, []).append(name)
        self._meanings: dict[tuple[str, str], str] = {}

    def mentions(self, candidates: Sequence[Candidate]) -> list[NameMention]:
        """Where candidates overlap, the first that is a name wins."""
        mentions, reached = [], 0
        for start, end, written, title, _, _, _ in candidates:
            if start >= reached:
                if (name := self._meanings.get((written, title))) is None:
                    name = self._meanings[written, title] = self._meaning(written, title)
                if name:
                    mentions.append(NameMention(start, end, KNOWN.get(name, name), self._types.get(name, "")))
                    reached = end
        return mentions

    def _meaning(self, written: str, title: str) -> str:
        """The name that is meant, or none if that is unclear or the words are no name."""
        if written in self._defined and self._defined[written] in self._types:
            return self._defined[written]
        owners = self._likely.get(written) or self._possible.get(written)
        if owners and written in KNOWN:  # "Jordan" may be Michael Jordan, but "France" is never Air France.
            owners = [name for name in self._likely.get(written, ()) if name.split()[0] in lexicon.GIVEN_NAMES]
        if owners and (owners := self._fitting(owners, title)):
            return self._everyday(owners[0]) if len(owners) == 1 else ""
        if written in self._types:
            return self._everyday(written)
        return self._meaning(written.title(), title) if written.isupper() and written != written.title() else ""

    def _fitting(self, owners: list[str], title: str) -> list[str]:
        """Those whom a title can mean. One that is itself short for another of them does not count."""
        if len(owners) > 1:
            owners = [name for name in owners if not any(full in owners for full in self._likely.get(name, ()))]
        if title in lexicon.WOMEN_TITLES or title in lexicon.MEN_TITLES:
            others = lexicon.MEN if title in lexicon.WOMEN_TITLES else lexicon.WOMEN
            return [name for name in owners if name.split()[0] not in others]
        return [name for name in owners if title in self._titles.get(name, ())] or owners

    def _everyday(self, name: str) -> str:
        """Barack Hussein Obama is "Barack Obama" to other articles, but George W. Bush needs his initial."""
        words = name.split()
        if len(words) == 3 and words[0] in lexicon.GIVEN_NAMES and not words[1].endswith("."):
            everyday = f"{words[0]} {words[2]}"
            if everyday in self._types and self._likely.get(everyday) == [name]:
                return everyday
        return name
