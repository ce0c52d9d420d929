"""Italian."""

from indexer.languages.tabled.language import TabledLanguage

LANGUAGE = TabledLanguage("it", __name__)
