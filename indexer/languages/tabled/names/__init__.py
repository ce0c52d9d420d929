"""Names by a language's names.toml: `runs` of capitalised words are read as `phrases`, and then linked."""
