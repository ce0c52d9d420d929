import re

import pytest

from indexer.languages import DEFAULT

CASES = {
    "SCENE": ["In [2003], it fell.", "By the [1990s] it was gone.", "[Yesterday] the dam burst."],
    "EVENT": [
        "It fell on [Monday].",
        "The mayor said [Monday] that it fell.",
        "It was sold more than [two months ago].",
        "It was sold something like [five years ago].",
        "It fell [a week ago on Monday].",
        "It grew in the [19th century].",
        "The flood killed more than 100 on [Monday].",
        "The mayor stepped down from the post on [Monday].",
    ],
    "LABEL": ["[Monday]'s vote failed.", "The [8 May] vote failed.", "It won the [8 May] vote.", "[20th-century] art"],
    "LIMIT": [
        "It has rained since [Monday].",
        "At least 20 have died since [Monday].",
        "The protest has grown since [Monday].",
        "It must open no later than [Monday].",
        "It was sold [two weeks ago].",
        "[A fortnight later], it fell.",
        "It was shut until the [8 May] vote.",
    ],
    "COMPARISON": [
        "Shares rose the most since [10 May].",
        "It was the worst flood in the north of the country since [1953].",
        "It is the deadliest attack since the [7 July] bombings.",
        "The level is up from [3 May].",
        "Prices rose 4%, up from 3.1 percent in [May].",
        "Turnout was low compared with [Monday]'s.",
        "Forty died, compared with about 1,200 in [2009].",
        "Turnout was higher than the [2002] turnout.",
        "The river is higher than on [Monday].",
    ],
}


@pytest.mark.parametrize(("role", "sentence"), [(role, case) for role, cases in CASES.items() for case in cases])
def test_the_role_of_a_date(role, sentence):
    assert DEFAULT.cues.date_role(*re.split(r"[][]", sentence)).name == role
