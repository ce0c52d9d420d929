"""Whether an English title reports an event, and which of its words are the report."""

import re

from indexer.languages.english.cues.headlines import lexicon
from indexer.languages.english.cues.headlines.tokens import tokenize
from indexer.records import Span

_LABEL = re.compile(
    r"(?:(?:watch|video|breaking(?: news)?|exclusive|just in|updated?|urgent|flashback|photos?|listen)"
    r" ?(?:[:|—–]|- )\s*"
    r"|(?:update|wrapup) \d+-)+",
    re.IGNORECASE,
)
_SUFFIX = re.compile(r" (?:\| .{1,40}|[—–-] (?:(?:[A-Z][\w.]*|of|the) ?){1,4}|[(\[](?i:video|photos|updated?)[)\]])$")
_GENRE = re.compile(
    r"(?:^|[:|—–-] )(?:opinion|op-ed|editorial|analysis|commentary|column|review|explainer|explained|fact[ -]?check"
    r"|factbox|timeline|transcript|interview|podcast|q&a|live|the latest|in (?:pictures|photos)) ?(?:[:|—–]|- |$)",
    re.IGNORECASE,
)
_NO_NEWS = re.compile(
    r"""
    [?!…]|\.\.\.|[a-z]{5}\.\ |\.['’"”]\ |[,:]\ (?:how|why|what)\b|^(?-i:[A-Z]{4,}):
    |^(?:(?!\bsays?\b).)*?\b(?:could|should|would|might|must)\b
    |^\W*(?:how|why|what|when|where|which|(?-i:Who)|is|are|can|will|should|does|do|did|if|here|this|these|that|there|it
        |the|a|an|inside|meet|let|don['’]t|stop|yes|no|sorry|dear|watch|read|see)\b
    |\b(?:live\ (?:blog|updates?|coverage|stream|results)|as\ it\ happened|takeaways|here['’]s|wikinews
        |interview\ with|to\ know|you|your|we|our|my|me|(?-i:(?<!War\ )I))\b
    |\b(?:\d+|three|four|five|six|seven|ten)\ (?:\w+\ )?(?:things|reasons|ways|questions|lessons|moments|facts)\b
    """,
    re.IGNORECASE | re.VERBOSE,
)
_VERBS = lexicon.PLAIN | lexicon.THIRD_PERSON | lexicon.AUXILIARIES | {"dead", "guilty"}


def news_title(title: str) -> Span | None:
    label, suffix = _LABEL.match(title), _SUFFIX.search(title)
    start, end = label.end() if label else 0, suffix.start() if suffix else len(title)
    report = title[start:end]
    if _NO_NEWS.search(report) or _GENRE.search(title) or report.isupper():
        return None
    has_verb = any(token.word in _VERBS or token.is_participle for token in tokenize(report.lower())[1:])
    return Span(start, end) if has_verb else None
