import pytest

from indexer.readers.cleaning import clean_text


@pytest.mark.parametrize(
    ("given", "cleaned"),
    [
        ("The canalâ€™s cafÃ©", "The canal’s café"),
        ("It didnâ€ ™ t move â€ “ yet", "It didn’t move – yet"),
        ("Fish &amp; chips &amp;#8212; &pound;5", "Fish & chips — £5"),
        ("<p>One\n<b>line</b></p><script>x()</script><figure>Photo</figure><p>Two</p>", "One line\n\nTwo"),
        ("&lt;p&gt;Escaped&lt;/p&gt;", "Escaped"),
        ("<b>One</b>\nTwo", "One\n\nTwo"),
        ("One\r\nTwo\x00\xa0\x1b[32mthree\ud800", "One\nTwo three\ufffd"),
        ("cafe\u0301", "café"),
    ],
)
def test_repairs(given, cleaned):
    assert clean_text(given) == cleaned


@pytest.mark.parametrize(
    "text",
    [
        "Shares in <AAPL.O> fell, as 3 < 4 and 5 > 2.",
        "AT&T; R&D; ?a=1&copy=2",
        "SÃO PAULO, «déjà» vu",
        "A\n\nB\nC 👩‍💻",
    ],
)
def test_sound_text_is_left_alone(text):
    assert clean_text(text) == text
