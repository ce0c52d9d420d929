"""What reads a language that is given as tables. It is no language itself, and importing it must stay cheap."""
