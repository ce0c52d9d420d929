"""French."""

from indexer.languages.tabled.language import TabledLanguage

LANGUAGE = TabledLanguage("fr", __name__)
