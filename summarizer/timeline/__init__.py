"""The two timeline methods, and the options and entries that they share."""
