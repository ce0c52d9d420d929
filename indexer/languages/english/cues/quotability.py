"""The words that keep an English sentence from being quoted alone."""

import re

from indexer.languages.english.cues.boilerplate import has_stamp, is_boilerplate
from indexer.languages.furniture import MARKS
from indexer.languages.protocol import Blemish, Fault

# One search for many alternatives tries each at every place, so they are grouped by where they can start.
_FURNITURE_OPENING = re.compile(
    r"[\[(*>_=-]|By [A-Z]\w+ [A-Z]|\d\d?[.:]\d\d ?(?:[ap]\.?m|GMT|BST|E[DS]?T|:)|\d{4} ?(?::|GMT)"
)
_FURNITURE_MARKS = re.compile(
    rf"""
    {MARKS}|»|MORE(?<=[a-z'’]\ MORE)\b
    |\((?:left|right|centre|center|pictured|L|R|C)(?:\)|\ -RRB-)
    |-LRB-\ (?:left|right|centre|center|pictured|L|R|C)(?:\)|\ -RRB-)
    """,
    re.VERBOSE,
)
_DANGLING = re.compile(
    r"""
    (?:(?:On|In|By|Last|Earlier|Yesterday|Today)\b[^,]{0,24}(?:,\ \d{4})?,?\ (?=(?:he|she|they|it|his|her|their)\b))?
    (?:[Hh]e|[Ss]he|[Tt]hey|[Ii]t|[Hh]is|[Hh]er|[Tt]heir|Its|That|These|Those|Such|Both\ (?:were|are|have|men|of\ them)
      |This(?!\ (?:morning|afternoon|evening|week|month|year|\w+day))
      |But|And|Or|So|Yet|However|Also|Still|Instead|Meanwhile|Then|Thus|Therefore|Moreover|Furthermore|Nevertheless
      |Nonetheless|Additionally|Similarly|Likewise|Separately|Consequently|Elsewhere|Indeed|Others|Another|Asked|Here
      |In\ (?:addition|response|contrast|turn|fact)(?=\ ?,)|As\ a\ result(?=\ ?,)|For\ (?:example|instance)|Even\ so
      |The\ (?:latter|former\ (?:was|is)|other|same)
      |(?:After|Despite|Before|Following|During|At|By|Since)\ (?:this|that|then)
    )\b
    """,
    re.VERBOSE,
)
_SPEECH = re.compile(r"\b(?:[Ww]e|[Yy]ou|[Oo]ur|[Mm]y)\b|(?:^|[a-z,] )I\b(?<!War I)[ '’]")
# Words that were lost with a link or a template: "during the, to succeed", "as the.".
_GAP = re.compile(
    r"""
    \b(?:[Tt]he|an?|and|their|its)\ ?[,.](?:\s|$) | \(\s*[,;]?\s*\) | ,\ ?[,.] | \b(?:in|at|near),\ [A-Z] | \ ""\ | \ “”
    |\b(?:of|in|by)\ (?:of|and\ the)\b | \b[Tt]he\ (?:(?:of|and|in|on|to|for|with|is|was|has)\ (?!-)|\([A-Z])
    |^(\w+)\ \1\b
    """,
    re.VERBOSE,
)
_WORD_OF_NO_NAME = re.compile(r"\b(?!(?:the|an?d?|of|for|in|on|at|to|vs?|et|al|de|s)\b)[^\W\d_A-ZÀ-Þ]")
_VAGUE_SUBJECT = re.compile(
    r"^(?:In|On|By|From|Between|During|Around) .{0,70}[\d,] (?i:he|she|they|it|his|her|their|its|this|these)\b"
    r"|^The [a-z]+ (?:was|were|is|are|had|has|took|came|began|[a-z]+ed)\b|^Other |\bthe latter\b"
)
_RUN_IN_HEADING = re.compile(r"(?:[\w-]+ ){1,5}(?:The|In|On|After|During|A|An) ")


def faults(sentence: str) -> Fault:
    found = Fault(0)
    if _GAP.search(sentence) or _is_label(sentence):
        found |= Fault.FRAGMENT
    is_marked = _FURNITURE_OPENING.match(sentence) or _FURNITURE_MARKS.search(sentence)
    if is_marked or is_boilerplate(sentence) or has_stamp(sentence):
        found |= Fault.FURNITURE
    if _DANGLING.match(sentence):
        found |= Fault.DANGLING
    if _SPEECH.search(sentence):
        found |= Fault.SPEECH
    return found


def _is_label(sentence: str) -> bool:
    """Names and the small words between them have no verb: "Crown v. John Doe, et al."."""
    return not (sentence.isupper() or _WORD_OF_NO_NAME.search(sentence))


def blemishes(sentence: str) -> Blemish:
    found = Blemish.VAGUE_SUBJECT if _VAGUE_SUBJECT.search(sentence) else Blemish(0)
    return found | Blemish.RUN_IN_HEADING if _RUN_IN_HEADING.match(sentence) else found
