"""What a few plain words get from a general archive."""
