"""Portuguese."""

from indexer.languages.tabled.language import TabledLanguage

LANGUAGE = TabledLanguage("pt", __name__)
