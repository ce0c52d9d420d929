"""In each sentence, the expected headline stands between « and »."""

import pytest

from indexer.languages import DEFAULT, for_code

OPENINGS = [
    "On Monday, «the harbour board closed the northern pier».",
    "In football, «Northport defeat Eastvale 2–1».",
    "Border War: «Rebels seize the town of Karsa».",
    "WASHINGTON (AP) — «The Senate passed the farm bill».",
    "OSLO — «The king opened the new bridge».",
    "In Karsa, Veland, «a bomb destroys the central market».",
    "After the talks collapse, «the union calls a national strike».",
    "On Friday, «Ana Ruiz, the mayor, was arrested».",
    "Two days after the vote, «the army closes the airport».",
]
CUTS = [
    "«A ferry sinks off the coast of Veland», killing at least forty people.",
    "«The finance minister resigns from the cabinet» after auditors find a hole in the budget.",
    "«Parliament approves the new fishing law», which the president had twice refused to sign.",
    "«The central bank raises its main rate»; shares fall sharply in the afternoon.",
    "«The court annuls the presidential election» and orders a new vote to be held within sixty days.",
    "«Nine people are injured in a shooting in Karsa», Upper Northern Province, Republic of Veland.",
    "«Veland's army forces the rebels out of two towns» amid growing fears of a wider war.",
    "«A fire destroyed the old town hall and its library», officials said.",
    "«Ana Ruiz, the mayor of Karsa, is arrested» on suspicion of taking bribes from builders.",
    "«A man who robbed a bank in Karsa is sentenced to ten years» after a trial of two days.",
    "«Veland's security forces arrest the leader of the country's main opposition party» in the city of Karsa.",
    "«The ministry says that the dam is safe», despite warnings from its own engineers.",
    "«A guard is charged with allegedly stealing gold» following a long inquiry by the national mint's auditors.",
    "«The death toll from the floods rises to twelve» with dozens of villagers still missing.",
    "«The bank cuts its main rate to two percent» — the lowest level in its history.",
    "«The coast guard of the Republic of Veland seizes a Karsan fishing boat»"
    " that had been drifting for many weeks without any fuel.",
]
REFUSALS = [
    "«Government jets bombed a school in the north of the country, according to the rebels».",
    "«Government jets bombed a school in the north, killing ten, the rebel council said».",
    "«According to the rebels, government jets bombed a school».",
    "«Police: Driver was asleep at the wheel».",
    "«The union will end its strike, after a vote by its members, if the company raises wages».",
    "«The minister did not resign because of the inquiry into the sale of the state's northern forests».",
    "«The bloc imposes sanctions on Veland, Karsa, Norland and Estmark».",
    "«The treaty will come into force on May 7, 2031».",
    "«Three people are killed and five others are injured when a crane falls on a bus».",
    '«The president calls the ruling "a disgrace, after all that the country has been through"».',
    "«The two leaders sign the pact (their third, after those of Karsa and Norland) on trade».",
    "«The governor says that the bridge in Karsa, which opened last year, is unsafe».",
    "«The storm becomes the most costly natural disaster that has ever been recorded in Northern Veland».",
    "«At least four ships, all of them tankers, leave the port».",
    "«In Veland, Ana Ruiz, a judge, is elected president».",
    "«After the mayor's arrest, she resigns from the party».",
    "«Prosecutors charge Ana Ruiz, the former mayor of the town, with fraud».",
    "«The governor makes Fort Karsa, Veland, a national monument of the highest rank».",
    "«The lower house of the Velandian parliament votes by a wide majority for the Safety in Mines Act».",
    "«The country's largest maker of toys and games announces that it will stop selling them in Northern Veland».",
    "«The health ministry of Veland says that it has now vaccinated most people over the age of sixty years».",
    "«The death toll from last week's storms and floods rises to 26 in Northern Veland and 11 in Karsa».",
    "«A judge rules that the recount of the votes must begin on Monday, December 5».",
    "«A court sentences Ana Ruiz, the former mayor of the town, to ten years».",
    "«The inquiry blames the army for the seizure, jailing, and torture of six reporters».",
    "«The former head of the federal police of Veland testifies before Parliament in June that he was pressed».",
    "«Last week the mayor began a tour, meeting farmers who are angry».",
    "«The president appoints Ana Ruiz, the speaker of the Senate, as prime minister».",
    "«A police raid on a gang of smugglers in northern Veland results in the arrest of three men».",
    "«The army of Veland captures the old border town of Karsa from the Front in Norland and the Isles».",
    "«Though the police will ban guns in the hall, where the party meets, they cannot guard the streets».",
    "«Police arrest a man in connection with the theft of three paintings».",
]


@pytest.mark.parametrize("marked", [*OPENINGS, *CUTS, *REFUSALS])
def test_main_clause(marked):
    sentence = marked.replace("«", "").replace("»", "")
    clause = sentence[slice(*DEFAULT.cues.main_clause(sentence))]
    assert clause.removesuffix(".") == marked[marked.index("«") + 1 : marked.index("»")]


@pytest.mark.parametrize(
    ("title", "report"),
    [
        ("Senate passes farm bill - CNN", "Senate passes farm bill"),
        ("WATCH: Senate Passes Farm Bill | The Daily Post", "Senate Passes Farm Bill"),
        ("UPDATE 2-Mayor arrested in Karsa", "Mayor arrested in Karsa"),
        ("Jets bombed school - rebels", "Jets bombed school - rebels"),
        ("WHO declares an emergency", "WHO declares an emergency"),
        ("Did the Senate pass the farm bill?", None),
        ("Why the Senate passed the farm bill", None),
        ("Opinion: Senate passes a poor farm bill", None),
        ("Senate passes a poor farm bill | Opinion", None),
        ("Senate votes on farm bill: live updates", None),
        ("SMITH: Senate passes a poor farm bill", None),
        ("Farm bill could end the dairy trade", None),
        ("5 things the farm bill changes", None),
        ("Farm bill passes, and here's the catch", None),
        ("Farm policy of Veland", None),
    ],
)
def test_news_title(title, report):
    span = DEFAULT.cues.news_title(title)
    assert (span and title[span.start : span.end]) == report


def test_an_unknown_language_is_never_cut():
    cues, sentence = for_code("lb").cues, "Am Montag, nach der Wahl, trat sie zurück."
    assert cues.main_clause(sentence) == (0, len(sentence))
    assert cues.news_title("Tritt sie zurück?") is None
