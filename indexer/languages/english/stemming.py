"""English stems and stop words."""

from indexer.caches import remembering
from indexer.languages.stemming import snowball
from indexer.words import words

stem = remembering(snowball("en"))


def stems(text: str) -> list[str]:
    return list(map(stem, words(text)))


STOP_STEMS = frozenset(
    stems("""
    a about above across after again against ago all almost along already also although always am among an and another
    any anyone anything are around as at away be because been before behind being below between both but by can cannot
    could d did didn do does doesn doing don done down during each either else enough even ever every few for from
    further get go going got had has have having he her here hers herself him himself his how however i if in into is
    isn it its itself just least less like ll m many may me might more most mr mrs ms much must my myself n near neither
    never no nor not nothing now of off often on once one only onto or other others our ours out over own per perhaps
    quite rather re really s said same say says several shall she should since so some something still such t than that
    the their theirs them themselves then there these they this those though through thus to together too toward towards
    under until up upon us ve very via was wasn we well were what when where whether which while who whom whose why will
    with within without would yet you your yours
    """)
)
