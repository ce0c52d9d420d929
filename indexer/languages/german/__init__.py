"""German."""

from indexer.languages.tabled.language import TabledLanguage

LANGUAGE = TabledLanguage("de", __name__)
