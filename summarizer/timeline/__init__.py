"""What the timeline methods share: the dated evidence that they start from, and the entries that they end with."""
