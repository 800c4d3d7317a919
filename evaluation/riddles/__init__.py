"""Measures a collection's concept riddles, and samples them for what only a judge can measure."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ...engine import Store
from ...engine.load import ingest, remove
from .measures import Report, measure
from .sheets import write_sheets

__all__ = ["Report", "loaded_for_now", "measure", "write_sheets"]


@contextmanager
def loaded_for_now(
    store: Store, file: Path, extractor: str, masked_lm: str | None
) -> Iterator[str]:
    """The name of a collection that holds a file of abstracts until the block ends."""
    name = f"evaluation-{secrets.token_hex(4)}"
    ingest(store, "abstracts", [file], collection=name, extractor=extractor, masked_lm=masked_lm)
    try:
        yield name
    finally:
        remove(store, name)
