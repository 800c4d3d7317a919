"""The ways of turning a concept's prose into facts."""

from collections.abc import Generator, Sequence
from typing import Protocol

from ..errors import BadRequest
from ..graph.nouns import Record

NAMES = ("clauses", "paper")


class Extractor(Protocol):
    @property
    def version(self) -> str:
        """Differs whenever the facts would, so that the next ingest finds them anew."""
        ...

    def extract(self, records: Sequence[Record]) -> Generator[Record]:
        """The records in order, each with what its text says added. Closing it stops the work."""
        ...


def extractor_named(name: str, masked_lm: str | None = None) -> Extractor:
    """`masked_lm` is the model with which the paper's extractor predicts relations."""
    if name == "paper":
        from .paper_extractor import PaperExtractor

        return PaperExtractor(masked_lm)
    if name != "clauses":
        raise BadRequest(f"There is no extractor {name!r}. Choose from: {', '.join(NAMES)}.")
    from .prose import ClauseExtractor

    return ClauseExtractor()
