"""Cloze questions in English."""
