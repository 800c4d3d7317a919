"""Cloze riddles. `preparation` writes the questions at ingest, and `kind` deals them."""

from .kind import ClozeKind

KIND = ClozeKind()
