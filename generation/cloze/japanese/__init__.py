"""Cloze questions in Japanese."""
