"""Turning wildcards, fuzzy words and other spellings into what an index can look up, alike for every store.

Two things are beyond an index: capitals, and telling two uses of one word from one. For those it gives candidates, and
they are read.
"""

import functools
import itertools
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from indexer.errors import TooBroadError
from indexer.languages.index_stems import has_own_stems
from indexer.query.finder import Words, in_capitals, occurrences
from indexer.query.terms import Capitals, Fuzzy, Stemmed, Term, Wildcard, Written
from indexer.query.tree import (
    Among,
    And,
    Choice,
    Near,
    Not,
    Or,
    Pattern,
    Phrase,
    Query,
    Side,
    Window,
    Wording,
    all_of,
    any_of,
    in_format_1,
    leaves,
    spellings,
    with_leaves,
)
from indexer.stores.batches import batches
from indexer.stores.own_stems import every_stem, one_language_at_a_time, with_own_stems
from indexer.stores.protocol import Store

MOST_WORDS = 1000  # For one term, and for all terms within phrases and proximities. A server takes 1,024 clauses.
MOST_WORDS_IN_ALL = 25_000  # A server needs some kilobytes of heap for each.
MOST_SCANS = 100  # Terms with no fixed first letter, each of which is held against every word of the archive.
MOST_READ = 20_000  # Articles.
MOST_WORDS_READ = 2_000_000  # Where all their words are needed, and not only a glance for capitals.
_USUAL_LENGTH = 500  # For format 1, which has no lengths.
_MOST_ARRANGEMENTS = 64
_REMEMBERED = 4096, 16  # Terms, and leaves for which articles were read.


class Expander:
    """It remembers what it has looked up until the archive changes, since a page asks many things of one query."""

    def __init__(self, store: Store) -> None:
        self.store = store
        terms, read = _REMEMBERED
        self.vocabulary = functools.lru_cache(terms)(lambda _revision, term, limit: store.vocabulary(term, limit))
        self.verdicts = functools.lru_cache(read)(lambda _revision, _leaf: dict[str, bool]())

    def expand(self, query: Query) -> Query:
        """The same matches, from a query with no `Pattern`, no `Near` and no other spellings."""
        if not any(isinstance(leaf, Wording | Near) for leaf in leaves(query)):
            return query
        if (former := with_leaves(query, in_format_1)) != query and self.store.format_version == 1:
            query = former
        codes = list(filter(has_own_stems, self.store.languages()))
        return with_own_stems(_Expansion(self, codes).of(query, ()), codes, self.store)


class _Expansion:
    """Of one query, whose terms share the limits. `codes` are the archive's languages that have stems of their own."""

    def __init__(self, expander: Expander, codes: Sequence[str]) -> None:
        self._expander, self._store, self._codes = expander, expander.store, codes
        self._found: dict[Term, int] = {}
        self._placed: dict[Term, int] = {}

    def of(self, query: Query, within: tuple[Query, ...]) -> Query:
        """The result need be right only for the articles that match all of `within`. That saves reading others."""
        match query:
            case _ if _is_direct(query):
                return query
            case And(parts):
                within = (*within, *filter(_is_direct, parts))
                return And(tuple(self.of(part, within) for part in parts))
            case Or(parts):
                return Or(tuple(self.of(part, within) for part in parts))
            case Not(part):
                return Not(self.of(part, within))
            case Phrase() | Pattern():
                return any_of(list(self._spellings(query, within)))
            case Near():
                return any_of([self._window(near, within) for near in _arrangements(query)])
        return query

    @functools.cached_property
    def _revision(self) -> str:
        return self._store.revision()

    def _spellings(self, wording: Wording, within: tuple[Query, ...]) -> Iterator[Query]:
        own, *others = spellings(wording)
        yield (found := self._wording(own, within))
        for other in others:
            try:
                yield self._wording(other, (*within, Not(found)))
            except TooBroadError:  # `U.S.` must go on finding "U.S.", however many articles say "us".
                if not _capitals(other.terms):
                    raise

    def _wording(self, wording: Wording, within: tuple[Query, ...]) -> Query:
        match wording:
            case Phrase(words, is_prefix):
                if is_prefix and len(words) > 1:
                    self._words(Wildcard(f"{words[-1]}*"), MOST_WORDS_IN_ALL)
                return wording
            case Pattern((Wildcard(is_prefix=True, prefix=prefix),)):
                return Phrase((prefix,), is_prefix=True, title_only=wording.title_only)
        return self._window(Near(((wording,),), 0), within)

    def _window(self, near: Near, within: tuple[Query, ...]) -> Query:
        terms = [term for side in near.sides for wording in side for term in wording.terms]
        sides = tuple(self._side(side, is_placed=len(near.sides) > 1 or len(terms) > 1) for side in near.sides)
        if not all(sides):
            return Or(())
        if _may_overlap(sides, self._codes):
            most = min(MOST_READ, int(MOST_WORDS_READ / (self._store.statistics().mean_length or _USUAL_LENGTH)))
            each_side = [one_language_at_a_time(Window((side,), 0, near.title_only)) for side in sides]
            return self._read(near, all_of(each_side), within, most)
        window = one_language_at_a_time(Window(sides, near.distance, near.title_only))
        return self._read(near, window, within, MOST_READ) if _capitals(terms) else window

    def _side(self, wordings: Sequence[Wording], is_placed: bool) -> Side:
        rows = [tuple(self._choice(term, is_placed) for term in wording.terms) for wording in wordings]
        if len(rows[0]) == 1:
            merged = (tuple(sorted(set().union(*kind))) for kind in zip(*(row[0] for row in rows), strict=True))
            rows = [(Choice(*merged),)]
        return tuple(row for row in dict.fromkeys(rows) if all(map(any, row)))

    def _choice(self, term: Term, is_placed: bool) -> Choice:
        match term:
            case Stemmed(word):
                return Choice(stems=every_stem(word, self._codes))
            case Written(word) | Capitals(word):
                return Choice(words=(word,))
        words = self._words(term, MOST_WORDS)
        if is_placed:
            self._placed[term] = len(words)
            if sum(self._placed.values()) > MOST_WORDS:
                raise _too_many("Within phrases and beside NEAR, wildcards and fuzzy words", MOST_WORDS, term)
        return Choice(words=tuple(words))

    def _words(self, term: Wildcard | Fuzzy, most: int) -> list[str]:
        self._found[term] = 0
        if _is_scan(term) and sum(map(_is_scan, self._found)) > MOST_SCANS:
            raise TooBroadError(f"A query may have {MOST_SCANS} words at most that are fuzzy or start with a wildcard")
        words = self._expander.vocabulary(self._revision, term, most + 1)
        if len(words) > most:
            raise TooBroadError(
                f"{term} stands for more than {most:,} of the archive's words: give more of its letters"
            )
        self._found[term] = len(words)
        if sum(self._found.values()) > MOST_WORDS_IN_ALL:
            raise _too_many("A query's wildcards and fuzzy words", MOST_WORDS_IN_ALL, term)
        return words

    def _read(self, near: Near, candidates: Query, within: tuple[Query, ...], most: int) -> Among:
        if self._store.count(candidates) > most:
            raise TooBroadError(
                f"More than {most:,} articles would have to be read, for capitals or for a word that stands on"
                " two sides of a proximity: add a rarer word to that part of the query"
            )
        ids, verdicts = self._store.ids(And((candidates, *within))), self._expander.verdicts(self._revision, near)
        for batch in batches([id_ for id_ in ids if id_ not in verdicts]):
            verdicts |= {id_: _holds(near, *texts, self._codes) for id_, texts in self._store.texts(batch).items()}
        return Among(tuple(filter(verdicts.get, ids)))


def _is_direct(query: Query) -> bool:
    """Whether an index answers it as it stands, with no limit to check."""
    return not any(
        isinstance(leaf, Pattern | Near)
        or (isinstance(leaf, Phrase) and (leaf.also or (leaf.is_prefix and len(leaf.words) > 1)))
        for leaf in leaves(query)
    )


def _arrangements(near: Near) -> Iterator[Near]:
    """Proximities in which each side has spellings of one length, and has those that need reading apart."""
    sides = []
    for side in near.sides:
        groups = defaultdict(list)
        for spelling in itertools.chain(*map(spellings, side)):
            groups[len(spelling.terms), bool(_capitals(spelling.terms))].append(spelling)
        sides.append([tuple(group) for group in groups.values()])
    if math.prod(map(len, sides)) > _MOST_ARRANGEMENTS:
        raise TooBroadError("A proximity has too many abbreviations, or phrases of too many lengths: split it up")
    return (replace(near, sides=arrangement) for arrangement in itertools.product(*sides))


def _may_overlap(sides: Sequence[Side], codes: Sequence[str]) -> bool:
    if len(sides) == 1:
        return False

    def stems_of(choice: Choice) -> set[str]:
        return set(choice.stems).union(*(every_stem(word, codes) for word in choice.words))

    stems = [set[str]().union(*map(stems_of, itertools.chain(*side))) for side in sides]
    return len(set().union(*stems)) < sum(map(len, stems))


def _holds(near: Near, title: str, text: str, codes: Sequence[str]) -> bool:
    texts = [title] if near.title_only else [title, text]
    match near.sides:
        case ((Pattern((Capitals(word),)),),):  # The commonest case needs no list of words.
            return any(map(in_capitals(word).search, texts))
    capitals = [term.word for side in near.sides for wording in side for term in _capitals(wording.terms)]
    likely = (text for text in texts if not capitals or any(in_capitals(word).search(text) for word in capitals))
    return any(occurrences(near, Words(text, codes)) for text in likely)


def _capitals(terms: Sequence[Term]) -> list[Capitals]:
    return [term for term in terms if isinstance(term, Capitals)]


def _is_scan(term: Term) -> bool:
    return not (isinstance(term, Wildcard) and term.prefix)


def _too_many(subject: str, most: int, last: Term) -> TooBroadError:
    return TooBroadError(f"{subject} may stand for {most:,} words together, and {last} passes that: give more letters")
