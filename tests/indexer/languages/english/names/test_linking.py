import pytest

from indexer.languages.english.sentences.splitter import split_sentences
from indexer.names.extractors import find_names
from indexer.records import Article


def meaning_of_last(form, text):
    """The name given to the last place where the text has this form."""
    start = text.rindex(form)
    mentions = find_names(Article(text), split_sentences(text))
    return next((name for *span, name, _ in mentions if span == [start, start + len(form)]), None)


@pytest.mark.parametrize(
    ("text", "form", "name"),
    [
        ("President Barack Obama spoke. Obama, smiling, left.", "Obama", "Barack Obama"),
        ("Barack Obama spoke. Then Mr Obama left.", "Obama", "Barack Obama"),
        ("They chose Condoleezza Rice. Rice agreed.", "Rice", "Condoleezza Rice"),
        ("They tried Saddam Hussein, and Saddam objected.", "Saddam", "Saddam Hussein"),
        ("They met Xi Jinping, and Xi spoke.", "Xi", "Xi Jinping"),
        ("They met Thaksin Shinawatra, and Mr Thaksin spoke.", "Thaksin", "Thaksin Shinawatra"),
        ("They hunted Osama bin Laden, but bin Laden hid.", "bin Laden", "Osama bin Laden"),
        ("They met Bashar al-Assad, and Assad spoke.", "Assad", "Bashar al-Assad"),
        ("He is George W. Bush, or George Bush, or just Bush.", "Bush", "George W. Bush"),
        ("Barack Obama swore as Barack Hussein Obama.", "Barack Hussein Obama", "Barack Obama"),
        ("They saw Prince William, and William waved.", "William", "Prince William"),
        ("They saw Michael Jordan play, and Jordan won.", "Jordan", "Michael Jordan"),
        ("They saw Vernon Jordan, and Mr Jordan spoke.", "Jordan", "Vernon Jordan"),
        ("It bought Ford Motor Company, and Ford grew.", "Ford", "Ford Motor Company"),
        ("The U.S. Senate met, and the Senate voted.", "Senate", "United States Senate"),
        ("The Supreme Court of Canada sat. The Supreme Court ruled.", "Supreme Court", "Supreme Court of Canada"),
        ("The World Health Organization warned, and the WHO acted.", "WHO", "World Health Organization"),
        ("The Sudan Liberation Army fought, and the SLA won.", "SLA", "Sudan Liberation Army"),
        ("The Kurdistan Workers' Party (PKK) met. The PKK left.", "PKK", "Kurdistan Workers' Party"),
        ("The Andhra Pradesh (AP) result came, and AP cheered.", "AP", "Andhra Pradesh"),
        # A name is no short form of what is named after it.
        ("He flew Air France to France.", "France", "France"),
        ("The Bank of England serves England.", "England", "England"),
        ("He left New Mexico for Mexico.", "Mexico", "Mexico"),
        ("The Kandahar Airport is near Kandahar.", "Kandahar", "Kandahar"),
        ("It launched Google Maps, and Google grew.", "Google", "Google"),
        # One surname, two people.
        ("Bill Clinton met Hillary Clinton. Then Clinton spoke.", "Clinton", None),
        ("Bill Clinton met Hillary Clinton. Then Mrs Clinton spoke.", "Clinton", "Hillary Clinton"),
        ("Bill Clinton met Senator Hillary Clinton. Then Senator Clinton spoke.", "Clinton", "Hillary Clinton"),
        ("Bill Clinton came, but Mrs Clinton did not.", "Clinton", "Clinton"),
        ("They met Bill and Hillary Clinton.", "Bill", "Bill Clinton"),
        ("Then President Obama thanked First Lady Michelle Obama. Later President Obama left.", "Obama", "Obama"),
        ("George W. Bush met George H. W. Bush. Then George Bush left.", "George Bush", None),
    ],
)
def test_short_forms(text, form, name):
    assert meaning_of_last(form, text) == name
