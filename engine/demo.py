"""The starter collection."""

from importlib.resources import as_file, files

from ..graph.store import Store
from .load import IngestReport, ingest


def load_starter(store: Store, collection: str = "animals") -> IngestReport:
    """Load forty short, model-written texts on animals."""
    with as_file(files("riddlegraph.engine") / "starter_animals.jsonl") as path:
        return ingest(
            store,
            "abstracts",
            [path],
            collection=collection,
            input_name="riddlegraph's starter animals",
            licence="CC0 1.0",
        )
