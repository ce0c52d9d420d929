"""Words that show a sentence starting, mostly as parts of regular expressions."""

_ALWAYS = """
    The An? He She It They We I You This That These Those There But However Meanwhile Yet And His Her Their Its Our My
    In On At By For From With As If When While Although Though Because Despite After Before Since During According
    Following Today Yesterday Earlier Later Recently Also Instead What Such Both Neither Among
"""
# These are in names too: "U.S. Under Secretary", "U.S. Most Wanted".
_BEFORE_A_COMMON_WORD = """
    Most Many Some Several Other Others Another All Each Every More No Not Now Then So Only Even Last Under Over About
    Around Nearly Officials Police Authorities Analysts Critics People Hundreds Thousands One Two Three Four Five Six
"""


def any_of(words: str) -> str:
    return f"(?:{'|'.join(words.split())})"


FUNCTION_OPENER = rf"{any_of(_ALWAYS)}\b(?![.&-])"
OPENER = rf"(?:{FUNCTION_OPENER}|{any_of(_BEFORE_A_COMMON_WORD)}(?=,?\ [a-z\d])|(?:Mrs?|Ms)\b)"
# No sentence, and no heading, ends with one.
LINKING_WORD = any_of("a an the and or of to for from with by at in on as that than its their against")
CALENDAR_WORD = (
    r"(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day"
    r"|(?:Jan|Febr)uary|March|April|May|June|July|August|(?:Septem|Octo|Novem|Decem)ber"
    r"|(?:Jan|Feb|Aug|Sept?|Oct|Nov|Dec)\b)"
)
