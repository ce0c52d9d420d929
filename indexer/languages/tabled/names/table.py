"""The keys of names.toml. Words are written as in mid-sentence, and matched with a capital too."""

from indexer.languages.tabled.phrases import Phrases, Words
from indexer.languages.tables import Table

Entries = str  # ";" or a line's end parts them, and " = " gives other forms of the first.


class NameTable(Table, frozen=True):
    capitalises_nouns: bool = False
    places: Entries = ""  # Those that English spells otherwise, or does not list.
    bodies: Entries = ""
    surnames: Entries = ""  # Those whose particle would pass for a preposition or an article: "de Gaulle".
    men: Words = ""  # Given names.
    women: Words = ""

    titles: Words = ""  # Where nouns have capitals, a compound that ends with one is a title too.
    men_titles: Words = ""
    women_titles: Words = ""

    # Nouns that say what kind of thing is named. Alone they name nothing.
    body_kinds: Words = ""
    place_kinds: Words = ""
    other_kinds: Words = ""
    plain: Phrases = ""  # They are written with capitals, but are no names: "State", "Foreign", "Frenchmen".
    adjectives: Phrases = ""  # They make a name of a kind: "national". Where nouns have capitals, they come first.
    common_endings: Words = ""  # Of words that are no names, though the dictionary may lack them.

    determiners: Words = ""
    elisions: Words = ""  # Without their apostrophe: "l", "dell".
    links: Words = ""  # They join a kind to the rest of its name: "of", "the".
    conjunctions: Words = ""
    surname_links: Words = ""  # They join one surname to the next: "Lula da Silva".

    # For a language whose nouns have capitals.
    genitives: Words = ""  # Endings.
    genders: dict[str, Words] = {}  # What an adjective adds before each noun: "Rote-s Meer".  # noqa: RUF012
    place_endings: Words = ""  # Of compounds that are names all the same: "-dorf".

    # What shows a name's type, just before it.
    before_places: Phrases = ""
    before_bodies: Phrases = ""
