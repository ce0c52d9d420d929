import pytest

from indexer.languages.detection import detect

TEXTS = {
    "en": "Heavy rain floods two towns in western Germany, killing dozens.",
    "de": "Am 14. Juli 2021 kam die Flut.",
    "fr": "Le maire a annoncé hier soir la fermeture des écoles.",
    "es": "El gobierno aprobó ayer la nueva ley de vivienda.",
    "it": "Il governo ha approvato ieri la nuova legge.",
    "pt": "O governo aprovou ontem a nova lei da habitação.",
    "nl": "De burgemeester heeft gisteren de scholen gesloten.",
    "ru": "Вчера вечером мэр объявил о закрытии всех школ.",
    "el": "Ο δήμαρχος έκλεισε χθες τα σχολεία.",
    "hi": "आज का दिन बहुत अच्छा है और सब लोग खुश हैं।",
    "th": "วันนี้ฝนตกหนักมากในกรุงเทพ",
    "ja": "東京で大きな地震があった。",
    "ko": "어제 서울에서 큰 지진이 있었다.",
}


@pytest.mark.parametrize("usual", ["en", "es"])
def test_a_sentence_is_enough(usual):
    assert {code: detect(text, usual) for code, text in TEXTS.items()} == {code: code for code in TEXTS}


def test_of_languages_that_fit_alike_the_commoner_is_taken():
    assert detect("Это мои книги.", "en") == "ru"
    assert detect("Учора ввечері мер оголосив про закриття всіх шкіл.", "en") == "uk"


def test_capitals_are_read_as_small_letters():
    assert detect(TEXTS["fr"].upper(), "en") == "fr"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Ok.",
        "12 14 2021",
        "Real Madrid 3, Deportivo La Coruña 1",
        "Luiz Inácio Lula da Silva meets José Luis Rodríguez Zapatero in São Paulo.",
        "Bundestag: Annegret Kramp-Karrenbauer, Sabine Leutheusser-Schnarrenberger step down",
    ],
)
def test_names_and_numbers_make_no_foreign_text(text):
    assert detect(text, "en") in ("en", None)


def test_a_long_text_is_not_judged_by_its_opening():
    notice = "This copy is for the use of the subscriber, and may not be passed on. "
    assert detect(notice + f"{TEXTS['es']} " * 60, "en") == "es"
