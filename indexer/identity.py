"""Telling whether a store has an article already, so that ingest and copy store each one once.

An article is recognised by its id and its digest. With the same id and source and mostly the same text, it is a later
version of the stored one. A reader that has improved gives another digest for the same record, so it also gives its
`former_readings`. By those the stored article is found, and repaired under its old id.
"""

import functools
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from indexer import versions
from indexer.analysis import analyse, with_findings
from indexer.changes import is_revision
from indexer.details import completed, credited, detail_names
from indexer.languages import for_code
from indexer.namesakes import Namesakes, ids_for, without_suffix
from indexer.records import Arrival, Article, Excerpt, IndexedArticle
from indexer.stores.fields import label_key
from indexer.stores.protocol import Known, Store


class Status(Enum):
    NEW = auto()
    PRESENT = auto()  # As it is, or as an earlier version.
    OUTDATED = auto()  # The store has a former reading of it.
    CORRECTED = auto()  # The store has an earlier version of it.
    NO_FREE_ID = auto()


class Place(NamedTuple):
    """What a store had of an article, and the id that the article has there."""

    status: Status
    id: str


def own_id(article: Article) -> str:
    """An article whose file gives no id is named by the digest of its first reading, so every release agrees."""
    first = article.former_readings[0] if article.former_readings else article
    return article.id or first.id or first.digest


def contested_ids(articles: Iterable[Article]) -> set[str]:
    """The ids that they may be stored under, without suffixes. Articles that share none can be stored in any order."""
    ids = set()
    for article in articles:
        for article_id in (article.id, *(reading.id or reading.digest for reading in article.former_readings)):
            while (shorter := without_suffix(article_id)) is not None:
                article_id = shorter
            ids.add(article_id)
    return ids


class Registrar:
    """Admits articles to a store for an ingest, or with none for a copy. `drops_earlier` keeps only last versions.

    `names` is the archive's name extractor, for an article that is read anew because it is given another language.
    """

    def __init__(self, store: Store, names: str, ingest: str = "", *, drops_earlier: bool = False) -> None:
        self._store, self._names, self._ingest, self._drops_earlier = store, names, ingest, drops_earlier

    def locate(self, articles: Sequence[Article]) -> list[Place]:
        """Find each article's place by its digests. One that is present gets the details that the store lacked."""
        return self._locate(articles)[0]

    def store_once(self, batch: Sequence[IndexedArticle]) -> list[Place]:
        """Store the articles that are new, renew those that are outdated or corrected, and enrich the others."""
        places: dict[int, Place] = {}
        while len(places) < len(batch):
            turn = self._next_turn({number: indexed for number, indexed in enumerate(batch) if number not in places})
            settled = zip(turn, self._store_turn([batch[number] for number in turn]), strict=True)
            places |= {number: place for number, place in settled if place}
        return [places[number] for number in range(len(batch))]

    def as_first_met(self, articles: Sequence[Article], places: Sequence[Place], own: Set[Arrival]) -> list[Place]:
        """Their places before these arrivals, for a batch that is stored again after an interruption."""
        brought = {}
        for article_id, stored in self._get({place.id for place in places if place.status is Status.PRESENT}).items():
            editions = versions.history(stored)
            for earlier, (article, arrival, _) in zip([None, *editions], editions, strict=False):
                if arrival in own:
                    is_repair = earlier and earlier.article.digest in article.digests
                    status = Status.OUTDATED if is_repair else Status.CORRECTED if earlier else Status.NEW
                    brought[article_id, article.digest] = Place(status, article_id)
        return [brought.pop((place.id, article.digest), place) for article, place in zip(articles, places, strict=True)]

    def _next_turn(self, waiting: Mapping[int, IndexedArticle]) -> list[int]:
        """Articles with one id go in one after another, since each may be a version of the one before."""
        first = {indexed.article.id: number for number, indexed in reversed(list(waiting.items()))}
        ids = {number: indexed.article.id for number, indexed in waiting.items()}
        repeated = Namesakes(self._store, {id_ for number, id_ in ids.items() if first[id_] != number})
        return [number for number, id_ in ids.items() if first[id_] == number or repeated.is_common(id_)]

    def _store_turn(self, batch: Sequence[IndexedArticle]) -> list[Place | None]:
        """None for an article whose place another process, or another of this batch, took first."""
        places, holders = self._locate([indexed.article for indexed in batch])
        unplaced = [n for n, place in enumerate(places) if place.status in (Status.NEW, Status.NO_FREE_ID)]
        renewing = [n for n, place in enumerate(places) if place.status is Status.OUTDATED]
        stored = self._get({id_ for number in unplaced for id_ in holders[number]})
        for number in unplaced:
            if place := self._as_version(batch[number], [stored[id_] for id_ in holders[number] if id_ in stored]):
                places[number] = place
                renewing += [number] if place.status is Status.CORRECTED else []
        new = [number for number in unplaced if places[number].status is Status.NEW]
        lost = self._renew({n: (batch[n], places[n]) for n in renewing}) + self._insert(new, batch, places)
        return [None if number in lost else place for number, place in enumerate(places)]

    def _locate(self, articles: Sequence[Article]) -> tuple[list[Place], list[list[str]]]:
        """Also, for each, the ids of the stored articles that it may be a version of."""
        namesakes = Namesakes(self._store, {article.id for article in articles})
        possible_ids = [[*_possible_ids(article), *namesakes.of(article.id)] for article in articles]
        known = self._store.known({article_id for ids in possible_ids for article_id in ids})
        places = [_place(article, ids, known) for article, ids in zip(articles, possible_ids, strict=True)]
        additions = defaultdict(list)
        for article, (status, article_id) in zip(articles, places, strict=True):
            if status is Status.PRESENT and self._may_change(article, known[article_id]):
                additions[article_id].append(article)
        if additions:
            self._store.update({id_: functools.partial(self._enriched, same) for id_, same in additions.items()})
        return places, [[id_ for id_ in dict.fromkeys(ids) if id_ in known] for ids in possible_ids]

    def _as_version(self, incoming: IndexedArticle, holders: Sequence[IndexedArticle]) -> Place | None:
        """The stored article that this is a version of. A copy goes by history alone, and so never joins two."""
        article = incoming.article
        if not holders or article.id.partition("~")[0] in article.digests:  # Its file gives it no id.
            return None
        for stored in holders:
            own, every = stored.article.digests, versions.all_digests(stored)
            if article.digest in every or any(digest in every[len(own) :] for digest in article.digests):
                return Place(Status.PRESENT, stored.article.id)  # Such as an old file, read by a better reader.
            if _revises(article, stored.article) if self._ingest else own[0] in versions.all_digests(incoming):
                return Place(Status.CORRECTED, stored.article.id)
        return None

    def _get(self, ids: set[str]) -> dict[str, IndexedArticle]:
        return {indexed.article.id: indexed for indexed in self._store.get(sorted(ids))} if ids else {}

    def _insert(self, new: Sequence[int], batch: Sequence[IndexedArticle], places: Sequence[Place]) -> list[int]:
        """Give the numbers of those whose ids were taken."""
        articles = [_with_id(batch[number], places[number].id) for number in new]
        is_stored = dict(zip(new, self._store.insert(articles) if new else [], strict=True))
        return [number for number in new if not is_stored[number]]

    def _renew(self, renewals: Mapping[int, tuple[IndexedArticle, Place]]) -> list[int]:
        """Give the numbers of those that no longer follow from what is stored."""
        is_renewed = dict.fromkeys(renewals, False)

        def renewed(number: int, stored: IndexedArticle) -> IndexedArticle:
            incoming, place = renewals[number]
            if place.status is Status.OUTDATED:
                is_renewed[number] = _supersedes(incoming.article.digests, versions.all_digests(stored))
            else:
                is_renewed[number] = self._as_version(incoming, [stored]) == place
            if not is_renewed[number]:
                return stored
            successor = self._trimmed(versions.succeeded(stored, incoming, self._ingest))
            return self._in_own_language(successor, incoming.article.language)

        if renewals:
            self._store.update({renewals[n][1].id: functools.partial(renewed, n) for n in sorted(renewals)[::-1]})
        return [number for number in renewals if not is_renewed[number]]

    def _may_change(self, article: Article, known: Known) -> bool:
        has_details = bool(article.former_readings or detail_names(replace(article, collections=())))
        has_versions = self._drops_earlier and len(known.digests) > 1
        return has_details or has_versions or not set(article.collections) <= set(known.collections)

    def _enriched(self, incoming: Sequence[Article], stored: IndexedArticle) -> IndexedArticle:
        """The digests are compared again, since the id may have passed to another article meanwhile."""
        read_in = stored.article.language
        for article in incoming:
            if article.digest in versions.all_digests(stored):
                added_by = credited(stored, article, self._ingest)
                stored = replace(stored, article=completed(stored.article, article), added_by=added_by)
            if article.digest == stored.article.digest:
                readings = tuple(dict.fromkeys(stored.article.former_readings + article.former_readings))
                stored = self._trimmed(replace(stored, article=replace(stored.article, former_readings=readings)))
        return self._in_own_language(stored, read_in)

    def _in_own_language(self, indexed: IndexedArticle, read_in: str) -> IndexedArticle:
        if for_code(indexed.article.language) is for_code(read_in):
            return indexed
        return with_findings(indexed, analyse(indexed.article, self._names))

    def _trimmed(self, indexed: IndexedArticle) -> IndexedArticle:
        return versions.without_earlier(indexed, self._ingest) if self._drops_earlier else indexed


def _with_id(indexed: IndexedArticle, article_id: str) -> IndexedArticle:
    if indexed.article.id == article_id:
        return indexed
    return replace(indexed, article=replace(indexed.article, id=article_id))


def _possible_ids(article: Article) -> Iterator[str]:
    """The first two are those that it may be given."""
    yield from ids_for(article.id, article.digest)
    for reading in article.former_readings:
        yield from ids_for(reading.id or reading.digest, reading.digest)


def _place(article: Article, ids: Sequence[str], known: Mapping[str, Known]) -> Place:
    if isinstance(article, Excerpt) and article.id in known:
        return Place(Status.PRESENT, article.id)
    digests = article.digests
    taken = [(article_id, known[article_id].digests) for article_id in ids if article_id in known]
    for article_id, stored in taken:
        if digests[0] in stored and not _supersedes(digests, stored):
            return Place(Status.PRESENT, article_id)
    for article_id, stored in taken:
        if _supersedes(digests, stored):
            return Place(Status.OUTDATED, article_id)
    free = next((article_id for article_id in ids[:2] if article_id not in known), None)
    return Place(Status.NO_FREE_ID, article.id) if free is None else Place(Status.NEW, free)


def _supersedes(incoming: Sequence[str], stored: Sequence[str]) -> bool:
    """Each is an article's digests. A reading that the stored article has left behind never comes back."""
    return stored[0] in incoming[1:] and incoming[0] not in stored[1:]


def _revises(later: Article, earlier: Article) -> bool:
    return label_key(later.source) == label_key(earlier.source) and is_revision(earlier.text, later.text)
