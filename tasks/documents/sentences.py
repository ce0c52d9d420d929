"""Choosing an entry's sentences. What the analyst chose stays, and what they took out does not come back by itself."""

from dataclasses import replace

from summarizer.events.headlines import headline
from summarizer.exports.safety import one_line
from summarizer.results.timeline import Quote
from tasks.documents.document import Item
from tasks.documents.likeness import REPEATS, Likeness


def among_candidates(item: Item, article_id: str, text: str) -> Quote | None:
    quotes = (quote for quote in (*item.entry.sentences, *item.entry.alternatives) if quote.article_id == article_id)
    return next((quote for quote in quotes if one_line(quote.text) == one_line(text)), None)


def quoting(item: Item, quote: Quote, slot: int) -> Item:
    """In place of the sentence in that slot, or after the last."""
    shown = item.entry.sentences
    before, after = ([other for other in part if other != quote] for part in (shown[:slot], shown[slot + 1 :]))
    verdicts = {_key(other): False for other in shown[slot : slot + 1]} | {_key(quote): True}
    return _showing(replace(item, verdicts=item.verdicts | verdicts), [*before, quote, *after])


def unquoting(item: Item, slot: int) -> Item:
    shown = item.entry.sentences
    return _showing(
        replace(item, verdicts=item.verdicts | {_key(shown[slot]): False}), shown[:slot] + shown[slot + 1 :]
    )


def with_length(item: Item, count: int) -> Item:
    """As near to `count` sentences as the analyst's choices and the alternatives allow."""
    shown, alternatives = list(item.entry.sentences), item.entry.alternatives
    unchosen = [quote for quote in shown if not item.verdicts.get(_key(quote))]
    while len(shown) > count and unchosen:
        shown.remove(unchosen.pop())
    likeness = Likeness([item.entry])
    for quote in alternatives:
        is_wanted = len(shown) < count and item.verdicts.get(_key(quote), True)
        if is_wanted and likeness.nearest(quote.text, (other.text for other in shown)) < REPEATS:
            shown.append(quote)
    return _showing(item, shown)


def _showing(item: Item, shown: list[Quote]) -> Item:
    entry = item.entry
    others = [quote for quote in (*entry.sentences, *entry.alternatives) if quote not in shown]
    line = entry.headline if shown[:1] == entry.sentences[:1] else headline(shown[0]) if shown else ""
    return replace(item, entry=replace(entry, sentences=shown, alternatives=others, headline=line))


def _key(quote: Quote) -> str:
    return f"{quote.start},{quote.article_id}"
