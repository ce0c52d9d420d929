"""Words by the kind of news that they tell. What each kind is worth is learned, not said here."""

from indexer.languages.english.stemming import stems
from indexer.words import word_set

_WORDS = {
    "death": "dies died dead assassinated executed hanged suicide",
    "violence": "killed kills massacre shot poisoned bombing kidnapped abducted",
    "leaving office": "resigns resignation ousted impeached overthrown deposed fired sacked dismissed retires quits "
    "abdicates concedes toppled coup",
    "taking office": "elected sworn inaugurated wins appointed nominated named becomes defeats victory candidacy",
    "verdict": "sentenced convicted acquitted guilty verdict pardoned overturns upholds fined stripped",
    "accusation": "indicted charged arrested warrant trial sues",
    "capture": "captured recaptured seizes retakes liberated surrenders annexes storms falls enters entered control",
    "release": "released freed escapes extradited flees rescued returns asylum",
    "onset": "invades launches begins erupts starts opens offensive orders imposes incursion",
    "accident": "explodes explosion crashes sinks sank collapses destroyed disappears landfall earthquake bankruptcy",
    "declaration": "declares proclaims emergency independence martial",
    "settlement": "signs agree agreement ceasefire truce treaty accord deal bailout",
    "ending": "ends withdraws lifts completes concludes leaves suspends dissolves disbands effect longer",
    "decision": "votes voters referendum approves passes rejects ratifies bans adopts rules authorizes grants",
    "finding": "finds found discovered confirms reveals admits confesses publishes",
    "formality": "formally officially historic unanimously final",
    "record": "first largest biggest worst deadliest",
    "breadth": "world worldwide global nationwide million millions hundreds thousands",
    "announcement": "announces unveils",
    "talk": "says said tells accuses calls urges warns condemns claims denies criticizes threatens vows asks demands "
    "praises slams blasts responds reacts expresses describes suggests defends",
    "intention": "will would could may might plans proposes recommends considers expected seeks intends prepares",
    "routine": "meets visits discusses continues continuing another further additional extends postpones resumes talks",
    "tally": "reports record cases toll rises surpasses total past number daily injured wounded",
    "ritual": "funeral anniversary memorial tribute commemorate mourn vigil buried",
    "market": "shares stock index prices rate poll percent",
}
# They share a stem with one of those words, and little else.
FALSE_NEWS = word_set("""
    deadly executive executives fire fires firing election elections name names fine strip strips liberal liberals storm
    controlled controls open openly offense offenses destroyer destroyers explosive explosives independent according
    accordance dealing deals completely effective effectively effects leaving authority authorities author authors
    ruling founded founding publisher publishers official officials finals historical critical critically critic critics
    defendant defendants denis express willing addition additionally case recorder recording reporter reporters
    reportedly memory rating ratings share shared sharing
""")
_SUBORDINATING = """
    after amid amidst following due during because since despite while over citing caused response related linked who
    which whose against ahead including
"""

NEWS_KINDS = {kind: frozenset(stems(words)) for kind, words in _WORDS.items()}
SUBORDINATING = frozenset(stems(_SUBORDINATING))
