"""Splitting English text into sentences."""
