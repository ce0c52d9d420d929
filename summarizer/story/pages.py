"""The passages of scanned pages that may be on a story. They stand in for the pages while it is found and told."""

import heapq
from collections.abc import Mapping, Sequence, Set

from indexer.records import IndexedArticle
from summarizer.evidence.scans.clippings import ITEM, MEETING, pages_among, passages, with_clippings
from summarizer.evidence.scans.page import Page, Term
from summarizer.story.profile import Profile

_MOST_WORDS, _MOST_NAMES = 24, 6
_MAIN_NAME = 0.4  # Of the weight of the story's first name.
# A passage must have these shares of the weight of its page's best, and of the second best page's.
_AS_CLOSE = 0.5
_SEED_SHARE, _MEMBER_SHARE = 0.75, 0.25


def near_query(articles: Sequence[IndexedArticle], weights: Mapping[str, float]) -> Sequence[IndexedArticle]:
    """For a story's seeds: the items in which a query's stems meet. Their other words will tell what the story is."""
    pages = pages_among(articles, _heaviest(weights))
    scores = {number: _weighed(page, page.terms_near(MEETING), weights) for number, page in pages.items()}
    closest = _closest(scores, _SEED_SHARE)
    items = {n: {row for best in closest[n] for row in _opening(page, best)} for n, page in pages.items()}
    return with_clippings(articles, {number: page.clipping(items[number]) for number, page in pages.items()})


def near_story(
    articles: Sequence[IndexedArticle], profile: Profile, weights: Mapping[str, float]
) -> Sequence[IndexedArticle]:
    """The passages with most of these stems. Each needs the whole query, or one of the story's other main names."""
    asked, names = {(term.stem,) for term in profile.terms}, _main_names(profile)
    pages = pages_among(articles, sorted({*_heaviest(weights), *asked, *names}))
    flatter = {stem: weight**0.5 for stem, weight in weights.items()}  # So that no one word makes a passage close.

    def anchored(page: Page) -> dict[int, set[Term]]:
        near = page.terms_near(ITEM)
        return {row: held for row, held in near.items() if not names or held & names or held >= asked}

    closest = _closest({n: _weighed(page, anchored(page), flatter) for n, page in pages.items()}, _MEMBER_SHARE)
    return with_clippings(articles, {n: page.clipping(passages(page, closest[n], ITEM)) for n, page in pages.items()})


def _heaviest(weights: Mapping[str, float]) -> list[Term]:
    return [(stem,) for stem in sorted(weights, key=lambda stem: (-weights[stem], stem))[:_MOST_WORDS]]


def _main_names(profile: Profile) -> set[Term]:
    """Those that feedback found, or failing them the query's own."""
    known = {*(term.stem for term in profile.terms), *profile.language.cues.calendar_stems}
    names = [term for term in profile.keywords if term.is_name and term.stem not in known][:_MOST_NAMES]
    main = [term for term in names if term.weight >= _MAIN_NAME * names[0].weight]
    return {(term.stem,) for term in main or profile.terms if term.is_name}


def _weighed(page: Page, near: Mapping[int, Set[Term]], weights: Mapping[str, float]) -> dict[int, float]:
    """By sentence: the weight of the stems near it, and again of its own."""
    return {row: sum(weights.get(stem, 0) for (stem,) in sorted([*near[row], *page.held[row]])) for row in near}


def _closest(scores: Mapping[int, Mapping[int, float]], share: float) -> dict[int, list[int]]:
    """Each page's best sentences. Any page has a few of the stems somewhere, and one may have them all by chance."""
    bests = {number: max(found.values(), default=0) for number, found in scores.items()}
    least = share * min(heapq.nlargest(2, bests.values()), default=0)
    return {
        number: [row for row, score in found.items() if score >= max(least, _AS_CLOSE * bests[number])]
        for number, found in scores.items()
    }


def _opening(page: Page, row: int) -> range:
    """An item as far as this sentence, or else its first few. Its start says what it is about, and its end wanders."""
    run = page.run(row, 2 * ITEM)
    return run[: max(ITEM, row - run.start) + 1]
