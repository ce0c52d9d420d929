import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from indexer.languages import for_code

CASES = [
    ("de", "Am 14. Juli 2021 kam die Flut. | Sie traf den 3. Bezirk und die 6. Armee."),
    ("de", "Es starben 14. | Die Polizei schwieg bis 2022. | Müller traf zum 3:1. | Bayern jubelte."),
    ("de", "Vom 1. bis 3. Mai kamen ca. 3 Mio. Gäste, z. B. Dr. Roth u. a. Ärzte. | Ludwig XIV. war nicht dabei."),
    ("de", "Am 14. 7. 2021 und am 15.7. Regen, Wind usw. | Das Amt in St. Pölten warnte (vgl. S. 4. Absatz 2)."),
    ("de", "„Wir bleiben.“ | „Warum?“, fragte sie. | »Darum!« | »Gut«, sagte J. Weber."),
    ("de", "Berlin (dpa) - | Der Rat tagte. | (dpa/lby)"),
    ("de", "Frankfurt am Main (AFP) – | Die Bank senkte den Zins."),
    ("de", "Bern (sda) | Der Rat tagte."),
    ("fr", "« Nous restons. » | M. Le Pen et J.-M. Le Goff sont partis. | « Pourquoi ? » a demandé Mme Roy."),
    ("fr", "Il en reste 14. | Paris a vu des bus, des trains, etc. | C'est un vol. | Roy nie."),
    ("fr", "L'art. 5 date de 50 av. J.-C. | Il tient."),
    ("fr", "PARIS, 12 mars 2013 (AFP) - | Le Sénat a voté !\xa0| À Lyon, rien… | Il pleut."),
    ("es", "Madrid, 3 may (EFE).- | El Sr. Ruiz viajó a EE. UU. el lunes. | ¿Volverá? | ¡Nadie lo sabe!"),
    ("es", "Llegó a EE.UU. | La Casa Blanca calla. | —No sé —dijo. | Eran 20. | Ruiz leyó la pág. 4 del s. XIX."),
    ("es", "El Cairo. (Efe).- | El Senado vota.- | La ley sigue."),
    ("es", "CIUDAD DE MÉXICO.- | El Senado votó."),
    ("it", "(ANSA) - ROMA, 14 LUG - | L'on. Rossi ha lasciato la Fiat S.p.A. ieri. | È così."),
    ("it", "«Basta». | Il prof. Neri tace."),
    ("it", "ROMA - | Il Senato ha votato l'art. 18."),
    ("pt", "Lisboa, 14 jul 2021 (Lusa) - | O Dr. Sá falou na Av. Brasil. | Assim é. | A Sra. Luz e D. Pedro saíram."),
    ("hi", "कल बारिश हुई। | स्कूल बंद रहे।| क्या आप आए? | हाँ॥"),
    ("bn", "গতকাল বৃষ্টি হয়েছে। | স্কুল বন্ধ ছিল।"),
    ("ar", "هل وصل الوزير؟ | نعم، وصل أمس. | ثم غادر."),
    ("ur", "کل بارش ہوئی۔ | سکول بند رہے۔"),
    ("he", "השר הגיע אתמול. | הוא נאם."),
    ("el", "Ήρθε ο υπουργός; | Ναι, ο κ. Νίκου ήρθε χθες. | Έφυγε."),
    ("ru", "А. С. Орлов жил в г. Туле. | «Почему?» — спросил он; Иван молчал."),
    ("ja", "東京で地震があった。|「電車は？」|止まった！|再開は未定。"),
    ("zh", "他说：“下雨了。”|我们走了。|“好！”"),
    ("ko", "어제 비가 왔다. | 학교는 문을 닫았다."),
    ("da", "Den 14. Juli kom J. Holm. | Hvem kom i 2022. | Ingen"),
]


def sentences(code, text):
    return [text[start:end] for start, end in for_code(code).split_sentences(text)]


@pytest.mark.parametrize(("code", "marked"), CASES)
def test_a_text_is_cut_at_the_marks_and_nowhere_else(code, marked):
    assert sentences(code, marked.replace("| ", "").replace("|", "")) == [part.strip() for part in marked.split("|")]


def test_a_line_break_ends_a_heading_but_not_a_wrapped_line():
    text = "Flut im Ahrtal\nDas Wasser stieg in der\nNacht und\nblieb lange."
    assert sentences("de", text) == ["Flut im Ahrtal", text.partition("\n")[2]]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.sampled_from(["de", "fr", "zh"]), st.text(" \n.!?;…„“«»()-–14IAaé。।Ω", max_size=40))
def test_sentences_hold_all_of_a_text_in_order(code, text):
    found = sentences(code, text)
    assert all(sentence and sentence == sentence.strip() for sentence in found)
    assert "".join("".join(found).split()) == "".join(text.split())
