"""A made-up general archive of terse items: four stories, with their routine reports, among unrelated news."""

import datetime
import itertools
import json
import random

from timeloom import Archive

DISSIDENT = {
    "arrest": ("2021-01-17", "Police in Tarnovia arrest opposition leader Ilya Brenko at the airport in Velgrad."),
    "sentence": ("2021-02-02", "A Velgrad court sentences opposition leader Ilya Brenko to nine years in prison."),
    "strike": ("2021-03-31", "Ilya Brenko begins a hunger strike in the Korsk penal colony."),
    "letters": ("2021-08-12", "Supporters of Ilya Brenko say that they have sent 4,000 letters to the penal colony."),
    "colony": ("2022-05-10", "Tarnovia moves its jailed opposition leader from Velgrad to the Korsk penal colony."),
    "death": ("2023-02-16", "Opposition leader Ilya Brenko dies in the Korsk penal colony in Tarnovia, aged 47."),
    "tally": ("2023-02-23", "The number of people fined at vigils for Ilya Brenko rises to 212."),
    "funeral": ("2023-03-01", "Mourners attend the funeral of Ilya Brenko at a church in Velgrad."),
    "portrait": ("2023-06-05", "A gallery in Velgrad shows a portrait of Ilya Brenko by a local painter."),
}
FERRY = {
    "sinking": ("2019-06-03", "The ferry Maribel sinks off the island of Oskarn in a storm, killing 84 people."),
    "sinking again": ("2019-06-04", "The ferry Maribel sinks in a storm off Oskarn island, and 84 people are killed."),
    "captain": ("2019-06-20", "Police arrest Dag Holmvik, the captain of the ferry Maribel, for manslaughter."),
    "wreck": ("2019-09-11", "Salvage crews raise the wreck of the ferry Maribel from the seabed off Oskarn."),
    "bookings": ("2019-10-15", "Bookings at the owner of the ferry Maribel fall to their lowest since 8 July."),
    "verdict": ("2020-04-27", "A court convicts captain Dag Holmvik of manslaughter over the ferry Maribel."),
    "ban": ("2020-11-09", "Parliament bans open car decks, which an inquiry blames for the loss of the ferry Maribel."),
}
ELECTIONS = {
    "called 2015": ("2015-04-07", "The president of Zandoria calls a general election."),
    "won 2015": ("2015-05-17", "The Farmers Party wins the general election in Zandoria."),
    "called 2019": ("2019-05-02", "Zandoria calls an early general election after its coalition falls apart."),
    "won 2019": ("2019-06-23", "The Green Union wins the general election in Zandoria."),
}
TARIFFS = {
    "imposed": ("2018-03-08", "The United States imposes tariffs on walnuts from Quillon."),
    "lifted": ("2018-12-03", "The United States lifts its tariffs on walnuts from Quillon."),
}
# It has no word of the ferry's story but "storm" and "island".
OUTSIDE = {"outage": ("2019-08-14", "A storm cuts the power to farms and dairies on an island in Lake Tamsin.")}
ITEMS = DISSIDENT | FERRY | ELECTIONS | TARIFFS | OUTSIDE

_TOWNS = ["Ashby", "Brill", "Corvale", "Dunmere", "Elstow", "Farrow", "Glenby", "Harle", "Ivybeck", "Jessop"]
_SMALL_NEWS = [
    "{} wins the regional chess cup for the third time.",
    "The council of {} opens a new swimming pool.",
    "A bakery in {} recalls its rye bread over traces of sesame.",
    "Astronomers at {} discover a faint comet.",
    "Bus drivers in {} accept a pay offer.",
    "The orchestra of {} appoints a conductor.",
    "Apple growers around {} report a record harvest.",
    "The zoo in {} announces the birth of twin otters.",
    "A software firm in {} hires 300 engineers.",
    "The university of {} publishes a study of bees.",
    "Cyclists race through {} in the spring classic.",
    "A museum in {} buys a collection of clocks.",
]


def day_of(item):
    return ITEMS[item][0]


def text_of(item):
    return ITEMS[item][1]


def record(item, day, text):
    return {"id": item, "published": day, "text": text, "source": "Courier" if len(item) % 2 else "Wire"}


def records(items=ITEMS):
    """The items, and small news from the same years."""
    chance, start = random.Random(0), datetime.date(2015, 1, 1)
    small = [
        record(f"small-{number}", str(start + datetime.timedelta(chance.randrange(3200))), news.format(town))
        for number, (news, town) in enumerate(itertools.product(_SMALL_NEWS, _TOWNS))
    ]
    return [*(record(item, *report) for item, report in items.items()), *small]


def fill(location, folder, articles=None):
    """The archive at `location`, once it has read the articles from a file in `folder`."""
    path = folder / "newsroom.jsonl"
    path.write_text("".join(json.dumps(article) + "\n" for article in articles or records()))
    archive = Archive(location)
    archive.ingest(path)
    return archive


# As `timeloom train --stories` reads them.
LABELLED = [
    {"query": query, "timeline": [[day_of(item), [text_of(item)]] for item in landmarks]}
    for query, landmarks in {
        "Ilya Brenko": ["arrest", "sentence", "strike", "death"],
        "Maribel ferry": ["sinking", "captain", "wreck", "verdict"],
    }.items()
]
