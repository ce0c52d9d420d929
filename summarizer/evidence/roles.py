"""What a date does in its sentence."""

from indexer.languages.protocol import Cues, DateRole
from indexer.records import DateMention, Span

_LOOK_BACK, _LOOK_AHEAD = 200, 8  # Characters, so that a sentence of any length takes linear time.


def role_of(mention: DateMention, text: str, sentence: Span, cues: Cues) -> DateRole:
    start, end, _ = mention
    before = text[max(sentence.start, start - _LOOK_BACK) : start]
    role = cues.date_role(before, text[start:end], text[end : end + _LOOK_AHEAD])
    return max(role, DateRole.PARENTHESIS) if before.rfind("(") > before.rfind(")") else role
