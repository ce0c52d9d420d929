"""Tells the number of a house from a year."""

from indexer.languages.dates.notation import any_of
from indexer.languages.english.dates import cues
from indexer.languages.english.dates.idioms import ends_noun_phrase
from indexer.languages.english.dates.passage import Passage
from indexer.languages.english.dates.patterns import compile_rule

_LONGEST_ADDRESS = 60  # Characters.
_STREET = compile_rule(
    rf" (?:block\b|(?:avenue|rue|calle|via) (?:of|de|d')|"
    rf"(?:(?!(?:{any_of(cues.FUNCTION_WORDS)})\b)[\w.'-]{{1,16}} ){{0,4}}(?P<street>{any_of(cues.STREETS)})\b)"
)


def is_street_number(passage: Passage, start: int, end: int) -> bool:
    """As in "to 1990 SW 68th Parkway", but not "in 1990 Oxford Street was shut" or "the 1929 Wall Street crash"."""
    if not (address := _STREET.match(passage.folded, end, end + _LONGEST_ADDRESS)):
        return False
    before = passage.neighbours(start, end).before
    if not address["street"]:
        return before not in cues.LEADS_TIME
    if before in cues.LEADS_TIME or before in cues.DETERMINERS or (before != "at" and "wall" in address[0]):
        return False
    if not passage.tells_case(start):
        return before in ("at", "to", "of") and ends_noun_phrase(passage, address.end())
    is_name = not any(word[0].islower() for word in passage.text[end : address.end()].split())
    return is_name and before not in ("by", "before", "after")
