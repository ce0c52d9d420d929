"""Pieces of regular expressions that every language needs."""

# Of Latin, Greek and Cyrillic. `re` has no class for capitals.
CAPITAL = f"[{''.join(filter(str.isupper, map(chr, [*range(0x530), *range(0x1E00, 0x1F00)])))}]"
