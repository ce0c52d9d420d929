"""What the wording of a sentence tells a summarizer, by a language's cues.toml."""
