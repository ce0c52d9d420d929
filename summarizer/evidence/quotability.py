"""Whether a sentence can be quoted alone."""

import re
from enum import IntFlag, auto

_QUOTE = r"""(?:["“”]|``|'')"""


class Fault(IntFlag):
    FRAGMENT = auto()  # Not one whole sentence.
    FURNITURE = auto()  # A caption, byline, stamp or link.
    DANGLING = auto()  # It leans on the sentence before it.
    SPEECH = auto()  # Someone's words or opinion rather than a report.
    LONG = auto()


SHORTEST, LONGEST = 6, 60

# One search for many alternatives tries each at every place, so they are grouped by where they can start.
_FURNITURE_OPENING = re.compile(
    r"[\[(*>_=-]|By [A-Z]\w+ [A-Z]|\d\d?[.:]\d\d ?(?:[ap]\.?m|GMT|BST|E[DS]?T|:)|\d{4} ?(?::|GMT)"
)
_FURNITURE_MARKS = re.compile(
    r"""
    https?:|www\.|\|(?<=\ \|)\ |©|•|►|»|@(?<=\w@)\w|=(?<=[a-z]=)\w|\.\.\.\W*$|…\W*$
    |\((?:left|right|centre|center|pictured|L|R|C)(?:\)|\ -RRB-)
    |-LRB-\ (?:left|right|centre|center|pictured|L|R|C)(?:\)|\ -RRB-)
    """,
    re.VERBOSE,
)
_FURNITURE_WORDS = re.compile(
    r"""
    \b(?:(?:[Pp]hoto(?:graph)?|[Ii]mage|[Cc]aption|[Cc]redit|[Ss]ource|[Vv]ideo|[Rr]elated|[Uu]pdated?|[Pp]osted)\ ?:
    |(?:[Cc]lick\ here|[Rr]ead\ more|[Aa]ll\ rights\ reserved|[Cc]opyright\ \d|[Ss]ign\ up\ for|[Ff]ile\ photo
        |Getty\ Images|AP\ Photo|REUTERS|[Pp]lease\ (?:turn|enable|visit)|contributed\ to\ this|[Ll]ive\ blog
        |(?:[Rr]eporting|[Ee]diting|[Ww]riting)\ by|[Tt]his\ (?:article|story|page)\ (?:was|is|has)|[Ll]ast\ updated)\b)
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
_SPEECH = re.compile(rf"^(?:{_QUOTE}|[`'‘])|\?\W*$|\b(?:[Ww]e|[Yy]ou|[Oo]ur|[Mm]y)\b|(?:^|[a-z,] )I\b(?<!War I)[ '’]")
_ENDS_WHOLE = re.compile(r"""[.!?](?:\ ?(?:["”’')\]]|-RRB-))*$""")
_STARTS_WHOLE = re.compile(r"""[^\Wa-z]|[a-z]{1,3}-?[A-Z]|["“‘'`$£€]""")
# Words that were lost with a link or a template: "during the, to succeed", "as the.".
_GAP = re.compile(
    r"""
    \b(?:[Tt]he|an?|and|their|its)\ ?[,.](?:\s|$) | \(\s*[,;]?\s*\) | ,\ ?[,.] | \b(?:in|at|near),\ [A-Z] | \ ""\ | \ “”
    |\b(?:of|in|by)\ (?:of|and\ the)\b | \b[Tt]he\ (?:(?:of|and|in|on|to|for|with|is|was|has)\ (?!-)|\([A-Z])
    |^(\w+)\ \1\b
    """,
    re.VERBOSE,
)


def faults(sentence: str) -> Fault:
    length = sum(token[0].isalnum() for token in sentence.split())
    found = Fault(0)
    if length < SHORTEST or not _is_whole(sentence):
        found |= Fault.FRAGMENT
    if length > LONGEST:
        return found | Fault.LONG
    if _FURNITURE_OPENING.match(sentence) or _FURNITURE_MARKS.search(sentence) or _FURNITURE_WORDS.search(sentence):
        found |= Fault.FURNITURE
    if _DANGLING.match(sentence):
        found |= Fault.DANGLING
    if _SPEECH.search(sentence):
        found |= Fault.SPEECH
    return found


def _is_whole(sentence: str) -> bool:
    starts_whole = _STARTS_WHOLE.match(sentence) or sentence.islower()
    is_balanced = len(re.findall(_QUOTE, sentence)) % 2 == 0 and sentence.count("(") == sentence.count(")")
    return bool(starts_whole and is_balanced and _ENDS_WHOLE.search(sentence) and not _GAP.search(sentence))
