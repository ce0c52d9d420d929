"""What a story is about, and how closely a text keeps to it. Retrieval and timelines both judge by this."""
