"""The quality and the cost of comparisons."""
