"""The newsroom's archive, with its ferry as three foreign papers told it, among their other news."""

from tests import newsroom
from tests.newsroom import day_of

FERRY = {
    "de": {
        "sinking": "Die Fähre Maribel sinkt in einem Sturm vor der Insel Oskarn, und 84 Menschen sterben.",
        "captain": "Die Polizei nimmt Dag Holmvik fest, den Kapitän der Fähre Maribel.",
        "wreck": "Ein Kran hebt das Wrack der Fähre Maribel vor Oskarn vom Meeresgrund.",
        "verdict": "Ein Gericht verurteilt Kapitän Dag Holmvik wegen des Untergangs der Fähre Maribel.",
    },
    "es": {
        "sinking": "El transbordador Maribel se hunde en una tormenta frente a la isla de Oskarn y mueren 84 personas.",
        "captain": "La policía detiene a Dag Holmvik, el capitán del transbordador Maribel.",
        "wreck": "Una grúa saca del fondo del mar los restos del transbordador Maribel frente a Oskarn.",
        "verdict": "Un tribunal condena al capitán Dag Holmvik por el naufragio del transbordador Maribel.",
    },
    "fr": {
        "sinking": "Le navire Maribel coule dans une tempête au large de l'île d'Oskarn, faisant 84 morts.",
        "captain": "La police arrête Dag Holmvik, le capitaine du navire Maribel.",
        "wreck": "Une grue remonte l'épave du navire Maribel au large d'Oskarn.",
        "verdict": "Un tribunal condamne le capitaine Dag Holmvik pour le naufrage du navire Maribel.",
    },
}
# Only the Spanish paper has this story.
VOLCANO = {
    "2021-09-19": "El volcán Tajuna entra en erupción y obliga a evacuar a 5.000 vecinos de Valdeluna.",
    "2021-09-28": "La lava del volcán Tajuna llega al mar tras arrasar 600 casas en Valdeluna.",
    "2021-10-14": "Un terremoto sacude Valdeluna mientras el volcán Tajuna abre una nueva boca.",
    "2021-12-25": "Los científicos dan por terminada la erupción del volcán Tajuna después de tres meses.",
}
_TOWNS = ["Alvora", "Brenta", "Cimar", "Dovela", "Estrin", "Falda", "Gorsk", "Hulm"]
_SMALL_NEWS = {
    "de": ["Es war ein Sturm, der in {} die Dächer vieler Häuser abdeckte.", "Die Stadt {} eröffnet ein neues Bad."],
    "es": ["El ayuntamiento de {} abre una piscina para los niños.", "Los panaderos de {} suben el precio del pan."],
    "fr": ["La ville de {} ouvre une piscine pour les enfants.", "Le musée de {} achète une collection de pendules."],
}


def record(item, day, text, language):
    return {"id": f"{language} {item}", "published": day, "text": text, "language": language, "source": language}


def records(language):
    found = [record(item, day_of(item), text, language) for item, text in FERRY[language].items()]
    found += [record(day, day, text, language) for day, text in VOLCANO.items() if language == "es"]
    small = (form.format(town) for town in _TOWNS for form in _SMALL_NEWS[language])
    return found + [record(f"small {n}", f"2018-03-{n + 1:02}", text, language) for n, text in enumerate(small)]


def fill(location, folder):
    return newsroom.fill(location, folder, [*newsroom.records(), *(one for code in FERRY for one in records(code))])
