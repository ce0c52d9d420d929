"""How a query was read, in words for the analyst."""

from collections import Counter
from collections.abc import Sequence

from indexer.records import IndexedArticle
from summarizer.arrays import Array
from summarizer.evidence.bags import Bags
from summarizer.languages import is_letters
from summarizer.results.story import StoryReading
from summarizer.story.profile import Profile

_NAMES, _TERMS = 6, 8
_SUREST = 60  # Articles, whose names are counted.
_SURE, _STRAY_SHARE = 0.6, 0.025  # Of the articles that give the period.


def read_back(
    profile: Profile, seeds: Bags, articles: Sequence[IndexedArticle], relevance: Array, suggestion: str | None
) -> StoryReading:
    """`articles` are the story's own, the most relevant first. Words are spelt as the `seeds` spell them."""
    asked = {term.stem for term in profile.terms}
    names = _names(profile, articles[:_SUREST])
    cues = profile.language.cues
    told = {*asked, *profile.language.stems(" ".join(names)), *cues.generic_stems, *cues.calendar_stems}
    terms = [
        term.word for term in profile.keywords if not (term.is_name or term.stem in told) and is_letters(term.word)
    ]
    sure = articles[: max(1, int((relevance >= _SURE).sum()))]
    published = (indexed.article.published for indexed in sure if indexed.article.published)
    dates = sorted(published, key=lambda date: (date.first, date.last))
    strays = int(_STRAY_SHARE * len(dates))
    start, end = (dates[strays].iso, dates[-1 - strays].iso) if dates else (None, None)
    own, added = (list(map(seeds.as_written, some)) for some in ([t.word for t in profile.terms], terms[:_TERMS]))
    return StoryReading(own, names, added, start, end, len(articles), suggestion)


def _names(profile: Profile, articles: Sequence[IndexedArticle]) -> list[str]:
    """Those that several articles have, by the weight of their words among the keywords."""
    weights, stems = {term.stem: term.weight for term in profile.keywords}, profile.language.stems
    counts = Counter(name for indexed in articles for name in {mention.name for mention in indexed.names})
    scores = {
        name: count**0.5 * sum(weights.get(stem, 0) for stem in stems(name)) / max(1, len(stems(name)))
        for name, count in counts.items()
        if count >= min(2, len(articles))
    }
    return sorted((name for name in scores if scores[name]), key=lambda name: (-round(scores[name], 6), name))[:_NAMES]
