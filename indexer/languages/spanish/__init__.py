"""Spanish."""

from indexer.languages.tabled.language import TabledLanguage

LANGUAGE = TabledLanguage("es", __name__)
