"""The people, places and organisations in English text. `rules` or `tagged` proposes them, and `linking` settles."""
