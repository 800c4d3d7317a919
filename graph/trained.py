"""Models that a user has trained for a collection. They outlive a re-ingest, but not a removal."""

import secrets
from enum import StrEnum

from ..errors import CollectionNotFound
from .database import Database
from .view import View, collection_id


class Trained(StrEnum):
    SOLVER = "character solver"


def write_trained(database: Database, collection: str, name: Trained, data: bytes) -> None:
    """Replace the model, in one transaction."""
    [(stored,)] = database.write(
        "trained/put",
        collection=collection_id(collection),
        name=name.value,
        data=data,
        revision=secrets.token_hex(8),
    )
    if not stored:
        raise CollectionNotFound(f"{collection!r} was removed while its model was being trained.")


def forget_trained(database: Database, collection: str, name: Trained) -> bool:
    """Whether there was such a model."""
    [(forgotten,)] = database.write(
        "trained/forget", collection=collection_id(collection), name=name.value
    )
    return bool(forgotten)


def trained_revision(view: View, name: Trained) -> str | None:
    """What changes each time that the model is trained. None if it never was."""
    rows = view.read("trained/revision", name=name.value)
    return rows[0]["revision"] if rows else None


def read_trained(view: View, name: Trained) -> bytes | None:
    rows = view.read("trained/data", name=name.value)
    return bytes(rows[0]["data"]) if rows else None
