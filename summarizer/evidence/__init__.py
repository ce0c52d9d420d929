"""A sub-corpus's sentences, each dated, judged and counted once. Both summarizers start here."""
