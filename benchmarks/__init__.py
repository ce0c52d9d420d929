"""Measures of quality, speed and memory. Each module runs with `python -m`."""
