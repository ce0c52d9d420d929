"""Events: the sentences that report one happening, how much it matters, and its headline."""
