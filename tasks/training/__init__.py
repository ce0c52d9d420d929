"""From reference timelines to weights."""
