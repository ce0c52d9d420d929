import re

import pytest

from indexer.languages import DEFAULT, for_code
from indexer.languages.protocol import Blemish, DateRole, Fault

CODES = ["de", "fr", "es", "it", "pt"]
SOUND = Fault(0)


def parts(marked):
    """The text before, between and after the braces."""
    return re.split("[{}]", marked)


@pytest.mark.parametrize("code", CODES)
def test_the_kinds_of_news_are_those_of_english_and_share_no_word(code):
    kinds = for_code(code).cues.news_kinds
    assert list(kinds) == list(DEFAULT.cues.news_kinds)
    assert sum(map(len, kinds.values())) == len(set().union(*kinds.values())) > 150


@pytest.mark.parametrize(
    ("code", "marked", "role"),
    [
        ("de", "Am {14. Juli} kam die Flut.", DateRole.SCENE),
        ("de", "Der Damm brach in der Nacht zum {Donnerstag}.", DateRole.EVENT),
        ("de", "Sie erinnerte an die Wahl vom {Sonntag}.", DateRole.LABEL),
        ("de", "Die Straße ist seit {Freitag} gesperrt.", DateRole.LIMIT),
        ("de", "Es war die schwerste Flut seit {1962}.", DateRole.COMPARISON),
        ("de", "Es kamen mehr Gäste als im Jahr {2019}.", DateRole.COMPARISON),
        ("de", "Der Damm brach {vor zwei Wochen}.", DateRole.LIMIT),
        ("es", "El puente cedió {hace dos semanas}.", DateRole.LIMIT),
        ("fr", "Le pont a cédé dans la nuit du {4 mars}.", DateRole.EVENT),
        ("fr", "Il évoque les attentats du {13 novembre}.", DateRole.LABEL),
        ("fr", "La route est fermée jusqu'au {4 mars}.", DateRole.LIMIT),
        ("fr", "C'est la pire crue depuis {1910}.", DateRole.COMPARISON),
        ("es", "A finales de {2010} estalló la revuelta.", DateRole.SCENE),
        ("es", "El puente cedió el pasado {lunes}.", DateRole.EVENT),
        ("es", "Hubo más muertos que en {2009}.", DateRole.COMPARISON),
        ("it", "La strada è chiusa fino al {4 marzo}.", DateRole.LIMIT),
        ("it", "Ricorda la strage del {2 agosto}.", DateRole.LABEL),
        ("pt", "A ponte caiu na noite de {domingo}.", DateRole.EVENT),
        ("pt", "As vendas subiram em relação a {2019}.", DateRole.COMPARISON),
    ],
)
def test_date_roles(code, marked, role):
    assert for_code(code).cues.date_role(*parts(marked)) is role


@pytest.mark.parametrize(
    ("code", "sentence", "fault"),
    [
        ("de", "Der Bundestag hat das Gesetz am Freitag beschlossen.", SOUND),
        ("de", "Deshalb trat der Minister am Freitag zurück.", Fault.DANGLING),
        ("de", "Für uns ist das ein schwerer Tag.", Fault.SPEECH),
        ("de", "Lesen Sie auch: Was die Flut kostet.", Fault.FURNITURE),
        ("fr", "Ce lundi, le Sénat a adopté la loi.", SOUND),
        ("fr", "C’est la première fois depuis la guerre.", Fault.DANGLING),
        ("fr", "Au fond, j'ai toujours voulu cette loi.", Fault.SPEECH),
        ("fr", "À lire aussi : le coût de la crue.", Fault.FURNITURE),
        ("es", "Este lunes dimitió el ministro del Interior.", SOUND),
        ("es", "Añadió que la crisis no ha terminado.", Fault.DANGLING),
        ("es", "El ministro llegó con el , según la radio.", Fault.FRAGMENT),
        ("it", "Il capo di Cosa Nostra è stato arrestato.", SOUND),
        ("it", "Lo ha detto il ministro in una nota.", Fault.DANGLING),
        ("it", "RIPRODUZIONE RISERVATA", Fault.FURNITURE),
        ("pt", "O Senado aprovou a lei nos primeiros dias de maio.", SOUND),
        ("pt", "No entanto, a lei não entrou em vigor.", Fault.DANGLING),
        ("pt", "— A ponte vai cair.", Fault.SPEECH),
    ],
)
def test_faults(code, sentence, fault):
    assert for_code(code).cues.faults(sentence) == fault


def test_blemishes():
    assert for_code("fr").cues.blemishes("En 1824, il quitte Paris.") == Blemish.VAGUE_SUBJECT
    assert for_code("es").cues.blemishes("Temporada 2013 El equipo ganó.") == Blemish.RUN_IN_HEADING
    assert not for_code("es").cues.blemishes("Según El País ganó el equipo.")


@pytest.mark.parametrize(
    ("code", "forecast", "attributed", "plain"),
    [
        ("de", "Der Rat wird morgen abstimmen.", "Laut Polizei brach er.", "Die Straße wird gesperrt."),
        ("fr", "Le Sénat votera demain.", "Il a cédé, selon la police.", "Le Sénat a voté."),
        ("es", "El Senado votará mañana.", "Cedió, informó la radio.", "El Senado de Irán votó."),
        ("it", "Il Senato voterà domani.", "Lo riferisce la radio.", "Il Senato ha votato."),
        ("pt", "O Senado vai votar amanhã.", "Caiu, disse a polícia.", "O Senado do Irão votou no verão."),
    ],
)
def test_forecasts_and_attribution(code, forecast, attributed, plain):
    cues, sentences = for_code(code).cues, (forecast, attributed, plain)
    assert list(map(cues.is_forecast, sentences)) == [True, False, False]
    assert list(map(cues.is_attributed, sentences)) == [False, True, False]


@pytest.mark.parametrize(
    ("code", "reaction", "plain"),
    [
        ("de", "Tausende streiken aus Protest gegen das Urteil.", "Der Protest endet."),
        ("fr", "Le Sénat réagit à la grève.", "Le réacteur est arrêté."),
        ("es", "Miles marchan en protesta por el fallo.", "La protesta termina."),
        ("it", "Il ministro si dimette per protesta.", "Il reattore è spento."),
        ("pt", "Milhares marcham em protesto contra a lei.", "O protesto termina."),
    ],
)
def test_reactions(code, reaction, plain):
    assert list(map(for_code(code).cues.is_reaction, (reaction, plain))) == [True, False]


@pytest.mark.parametrize(
    ("code", "marked"),
    [
        ("de", "{Der Minister ist am Freitag in Berlin zurückgetreten}, nachdem es am Tag zuvor neue Vorwürfe gab."),
        ("de", "{Nach der Wahl, im Mai, trat die Ministerin von allen Ämtern zurück.}"),
        ("fr", "Après une nuit de débats, {le Sénat a adopté la réforme des retraites.}"),
        ("fr", "{Selon la police, le pont a cédé sous le poids du camion.}"),
        ("es", "{El Ejército ha entrado este lunes en la ciudad de Homs}, donde siguen los combates con los rebeldes."),
        ("es", "{El presidente de la junta militar egipcia, tras una larga reunión con los partidos, cesó al jefe.}"),
        ("it", "{Venti persone sono morte nel crollo del ponte, mentre altre dieci sono ferite secondo la polizia.}"),
        ("pt", "Lisboa (Lusa) - {O Governo aprovou hoje a nova lei.}"),
    ],
)
def test_a_main_clause_is_cut_only_where_it_says_the_same(code, marked):
    sentence = "".join(parts(marked))
    assert sentence[slice(*for_code(code).cues.main_clause(sentence))] == parts(marked)[1]


@pytest.mark.parametrize(
    ("code", "title", "report"),
    [
        ("de", "Eilmeldung: Minister tritt zurück | Tagesblatt", "Minister tritt zurück"),
        ("de", "Kommentar: Der Minister muss gehen", None),
        ("de", "Flut: Warum der Damm brach", None),
        ("fr", "VIDÉO. Le pont cède à Gênes - Le Courrier du Soir", "Le pont cède à Gênes"),
        ("fr", "Crue : ce que l'on sait", None),
        ("es", "¿Caerá el Gobierno?", None),
        ("it", "Ecco perché il ponte è crollato", None),
        ("pt", "Senado aprova a reforma", "Senado aprova a reforma"),
    ],
)
def test_news_titles(code, title, report):
    span = for_code(code).cues.news_title(title)
    assert (span and title[span.start : span.end]) == report


def test_a_german_capital_makes_no_proper_noun():
    assert for_code("de").cues.proper_nouns("Die Flut traf Köln, sagte Minister Reul der Presse.") == ["Köln", "Reul"]
    assert for_code("fr").cues.proper_nouns("La crue touche l'Italie et Lyon.") == ["Italie", "Lyon"]
