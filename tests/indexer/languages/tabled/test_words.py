import pytest

from indexer.languages import for_code


@pytest.mark.parametrize(
    ("code", "forms"),
    [
        ("de", "Haus Häuser Hauses"),
        ("de", "Präsident Präsidentin Präsidenten"),
        ("fr", "arrêté arrêtées arrêter"),
        ("fr", "dernier dernière"),
        ("es", "elección elecciones"),
        ("es", "año años"),
        ("it", "elezione elezioni"),
        ("pt", "eleição eleições eleicao"),
        ("pt", "manifestação manifestações manifestar"),
        ("pt", "avião aviões"),
    ],
)
def test_the_forms_of_a_word_share_a_stem(code, forms):
    assert len(set(for_code(code).stems(forms))) == 1


@pytest.mark.parametrize(
    ("code", "text", "telling"),
    [
        ("de", "Wegen der Flut wurde der Weg gesperrt", "Flut Weg gesperrt"),
        ("fr", "Qu'en est-il de l'environnement ?", "environnement"),
        ("es", "Un paro para el Perú", "paro Perú"),
        ("it", "Dopo la crisi dell'Italia", "crisi Italia"),
        ("pt", "Não foi pelo Pelé", "Pelé"),
    ],
)
def test_stop_words_leave_the_telling_ones(code, text, telling):
    language = for_code(code)
    assert [stem for stem in language.stems(text) if stem not in language.stop_stems] == language.stems(telling)
