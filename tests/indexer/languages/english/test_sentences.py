"""In the cases, ¶ marks where a sentence starts."""

import random
import textwrap

import pytest

from indexer.languages.english.sentences.splitter import split_sentences

ABBREVIATIONS = [
    "Lt. Gen. Smith met Dr. Jones at St. Paul's. ¶They talked.",
    "George W. Bush and J. A. Hobson never met. ¶Nobody minded.",
    "The U.S. Senate met in Washington, D.C. ¶The vote failed.",
    "The U.S. Under Secretary flew to the U.K. ¶Most flights were late.",
    "It bought Acme Corp. International from Acme Inc. ¶Mr. He resigned.",
    'She lives in Albany, N.Y. ¶"It is cold," she said.',
    "Roe v. The State was No. 1 on Jan. 5. ¶He said no. ¶Smith agreed.",
    "It opened at 9 a.m. Tuesday and shut at 5 p.m. EST. ¶It rained at 6 p.m. ¶Crowds went home.",
    "It cost $50m. ¶Smith paid with the firm's. ¶Jones ran at 9 km/h. ¶Brown won.",
    "It stayed out of World War I. ¶Germany did not.",
    "PROF. SMITH spoke in LA. ¶Crowds came.",
    "Yahoo! News reported it. ¶Really? ¶Yes!",
    "Pi is 3.14, says example.org. ¶Amazon.Com agreed with Prof.Smith on it.",
    "Ruiz et al. (2012) and Chen et al. [4] agree with Ito et al. 2009. ¶So do Berg et al. ¶They may be wrong.",
    "See Ruiz, op. cit. (1998), ibid. 45, sections 12 et seq. (2001) and Eq. (4). ¶Figs. 2 and 3 differ.",
    "Two ports, viz. Cork and Cobh, were run by Big Al. ¶Nobody minded.",
    "1. Open the valve. ¶2. Wait.",
]
QUOTES_AND_BRACKETS = [
    'He said, "It is over." ¶"Not yet," she replied.',
    "“We won.” ¶‘So did we.’ ¶(Nobody had.) ¶¿Qué pasó?",
    '"Why?" the mayor asked. ¶"Who knows?" Smith said. ¶"Go!" ¶Crowds cheered.',
    "He said. ¶''It is over.'' ¶``Not yet,'' she said.",
    "The Casa (lit. House) fell. ¶It rose again.[12] ¶Rome noticed.",
    "He paused ... and left. ¶It was over... ¶The end came ... Smith said.",
    "It was cheap. ¶iPhone sales rose. ¶$5 was enough. ¶2010 was a good year.",
    "It ended.¶The next one began.",
    "東京は晴れ。¶「大阪は雨！」¶京都は雪。",
    "it rained. ¶the river rose.",
]
OPENINGS = [
    "LIMA, Peru (AP) -- ¶A strong quake struck.",
    "Lima (Reuters) - ¶A strong quake struck.",
    "NEWARK, N.J. _ ¶A task force met.",
    "Quake in Peru\n\n¶LIMA — ¶A strong quake struck.",
    "INDEPENDENCE, MO. (AP)--\n\n¶Three states joined.",
    "The World Health Organization (WHO) — Geneva's largest agency — agreed.",
    "Iraq war ¶According to the army, it ended.",
    "New Zealand ¶The Treasury cut its forecast.",
    "Space infobox ¶NASA launched a probe.",
    "Science and technology ¶Engineers tested the capsule.",
    "Rebels end war Monday after talks.",
    "Sri Lanka ¶Sri Lanka has voted.",
    "British newspaper The Guardian reported it.",
    "Officials in The Hague agreed.",
    "Yesterday The Times reported it.",
    "Hepatitis A cases rose.",
    "World War I began in 1914.",
    "Alice In Wonderland was published in 1865.",
    "Baby Born At 34,000 Feet Forces Landing",
]
LINES = [
    "Quake strikes Peru\n¶Rescuers are on their way.",
    "One\n\n¶two, in a paragraph of its own",
    "It needs:\n¶- food\n¶- water\n¶a) now",
    "Rescuers reached the\nSan José mine with Mr.\nGolborne and\r\nwent down.",
    "Ministers resign as the coalition collapses after a week of talks\n¶Storms close every port on the northern coast",
]
TOKENISED = [
    "VENICE , La. -LRB- AP -RRB- -- ¶BP 's chief spoke . \n¶`` It is over . '' \n¶He left .",
    "`` For what ? '' \nasked the driver . \n¶Harry Reid -LRB- D-Nev . -RRB- agreed .",
    '" It is over . "\n¶Nobody agreed . \'\n¶It was No . 1 .',
]


def sentences(text):
    return [text[start:end] for start, end in split_sentences(text)]


@pytest.mark.parametrize("case", [*ABBREVIATIONS, *QUOTES_AND_BRACKETS, *OPENINGS, *LINES, *TOKENISED])
def test_sentences_start_where_a_reader_would_start_them(case):
    assert sentences(case.replace("¶", "")) == [sentence.strip() for sentence in case.split("¶")]


@pytest.mark.parametrize("width", range(50, 100, 7))
@pytest.mark.parametrize("line_break", ["\n", "\r\n"])
def test_wrapping_changes_no_sentence(width, line_break):
    expected = [
        "Chile's mining minister and the president, Sebastián Piñera, met U.S. Embassy staff on Monday.",
        'They watched the "Plan B" drill, which Gen. Smith had seen in the desert on 5 September, break through.',
        "Luis Urzúa was the last man to leave the mine, and he did so shortly before ten in the evening.",
    ] * 2
    text = line_break.join(["Miners are free", *textwrap.wrap(" ".join(expected), width)])
    assert [" ".join(sentence.split()) for sentence in sentences(text)] == ["Miners are free", *expected]


def test_sentences_are_trimmed_in_order_and_lose_nothing():
    pieces = [
        *" \n\r\t.?!…\"'()[]-:,。",
        "\n\n",
        ". ",
        "The ",
        "U.S.",
        "Mr.",
        "a",
        "B",
        "9",
        "(AP) -- ",
        "-RRB-",
        "''",
        "\0",
    ]
    generator = random.Random(3)
    for _ in range(5000):
        text = "".join(generator.choices(pieces, k=generator.randint(0, 16)))
        found = sentences(text)
        assert all(sentence and sentence == sentence.strip() for sentence in found), text
        assert "".join("".join(found).split()) == "".join(text.split()), text


@pytest.mark.parametrize("piece", [".", ". ", "A", "A. ", '."', "(", "(A", " ", "\n", "\n ", "a\n", "-", "? '' ", "A "])
def test_a_long_run_of_anything_is_split(piece):
    """In quadratic time, each would take minutes."""
    text = f"({piece * (200_000 // len(piece))} end"
    assert split_sentences(text)[-1].end == len(text)
