"""A made-up flood, with the faults of real coverage: copies, captions, forecasts, asides and quiet days."""

import json

REPORTS = [
    ("2019-03-01", "Forecasters warned today that a week of rain could flood the valley. The river is already high. "
     "Farmers have begun to move their sheep to the upper fields."),
    ("2019-03-04", "The old dam burst on Monday, sending a flood through the town and killing twelve people. "
     "Water reached the first floor of houses near the market. He said that nobody had expected it."),
    ("2019-03-04", "Photo: the flood seen from the church tower after the dam burst. "
     "Twelve people died in a flood today when the dam above the town burst. Rescue boats worked through the night."),
    ("2019-03-05", "Rescuers searched the town after the dam burst yesterday and the flood killed twelve people. "
     "The school has become a shelter for four hundred residents. Click here for live updates on the flood."),
    ("2019-03-07", "The flood has left mud in the cellars of the library. Volunteers are sorting books."),
    ("2019-03-11", "The government will open an inquiry into the flood on Thursday. The dam burst on 4 March."),
    ("2019-03-14", "The government opened a public inquiry into the flood today, led by a retired judge. "
     "The inquiry is to examine the inspection records of the dam."),
    ("2019-03-15", "A retired judge opened the public inquiry into the flood on Thursday. "
     "Twelve people were killed when the dam burst on 4 March."),
    ("2019-04-02", "The cricket club is raising money to replace a fence lost in the flood. Tickets are on sale."),
    ("2019-05-20", "The head of the water company resigned today after the flood inquiry heard that cracks were "
     "ignored. Engineers had reported the cracks in the dam three times."),
    ("2019-05-21", "The water company's head resigned on Monday over the cracks that were ignored before the flood. "
     "The public inquiry opened on 14 March."),
    ("2019-06-18", "An exhibition of children's drawings of the flood is on show in the library. Entry is free."),
    ("2019-09-09", "A court fined the water company five million pounds today for the neglect that caused the flood. "
     "The company pleaded guilty. Its head resigned on 20 May."),
    ("2019-09-10", "The water company was fined five million pounds on Monday after pleading guilty over the flood. "
     "The dam burst on 4 March, killing twelve people."),
    ("2019-10-22", "Anglers say that trout are returning to the river that the flood scoured. Permits are cheap."),
    ("2020-02-03", "The rebuilt bridge reopened today, eleven months after the flood swept the old one away. "
     "The mayor led a procession across it."),
    ("2020-02-04", "Traffic is moving again after the bridge that the flood destroyed reopened on Monday. "
     "The water company was fined on 9 September."),
]  # fmt: skip

REFERENCE = {
    "2019-03-04": "The dam bursts, and the flood kills twelve people in the town.",
    "2019-03-14": "A public inquiry into the flood opens under a retired judge.",
    "2019-05-20": "The head of the water company resigns over ignored cracks.",
    "2019-09-09": "The water company is fined five million pounds.",
    "2020-02-03": "The rebuilt bridge reopens.",
}


def write_topic(folder, reports=REPORTS):
    """In the layout that `timeloom train` reads. Six papers reprint the cricket club's appeal."""
    reports = [*reports, *[REPORTS[8]] * 6]
    articles = [{"id": f"flood-{n:02}", "time": day, "text": text} for n, (day, text) in enumerate(reports)]
    topic = folder / "flood"
    topic.mkdir(parents=True)
    (topic / "articles.jsonl").write_text("".join(json.dumps(article) + "\n" for article in articles))
    (topic / "keywords.json").write_text('["flood"]')
    (topic / "timelines.jsonl").write_text(json.dumps([[day, [text]] for day, text in REFERENCE.items()]) + "\n")
    return topic
