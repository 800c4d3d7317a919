"""Turns what a text says of its concept into first-person facts."""

from collections.abc import Iterable, Sequence

from ...graph.nouns import Record


class ClauseExtractor:
    version = "clauses 1"

    def extract(self, records: Sequence[Record]) -> Iterable[Record]:
        from .reader import read_all

        return read_all(records)
