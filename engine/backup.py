"""Backing a whole graph up to one file, and restoring it to any home or server."""

import gzip
import os
import zlib
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import msgpack

from .. import progress
from ..errors import BadInput
from ..graph import archive
from ..graph.store import Store
from .output import writing

_MARK = "riddlegraph backup"


def backup(store: Store, file: str | os.PathLike[str]) -> None:
    """Write every collection and quiz, and the key behind riddle ids. Ingests wait meanwhile.

    Only its owner can read the file, and an earlier one is replaced only by a whole one.
    """
    with ExitStack() as held:
        output = held.enter_context(writing(file, private=True))
        stream = held.enter_context(gzip.GzipFile("", "wb", compresslevel=3, fileobj=output))
        ids = [held.enter_context(store.drafting(each.name)).id for each in store.collections()]
        packer = msgpack.Packer()
        stream.write(packer.pack(_MARK))
        for part in progress.track(archive.dump(store.database, ids), "Backing up"):
            stream.write(packer.pack(part))


def restore(store: Store, file: str | os.PathLike[str]) -> None:
    """Load a backup, all or nothing, into a graph with no collections or quizzes."""
    path = Path(file)
    # Its checksum is at its end, and damage must be found before Neo4j is sent any of it.
    if sum(1 for _ in progress.track(_parts(path), "Checking the backup")) == 0:
        raise BadInput(f"{path} is not a whole riddlegraph backup: it is empty.")
    store.sweep_unpublished()
    parts = _parts(path)
    archive.load(store.database, next(parts), progress.track(parts, "Restoring"))


def _parts(path: Path) -> Iterator[Any]:
    try:
        with gzip.open(path, "rb") as stream:
            parts = msgpack.Unpacker(stream, max_buffer_size=0)
            if next(parts, None) != _MARK:
                raise BadInput(f"{path} is not a riddlegraph backup.")
            yield from parts
    except (EOFError, ValueError, gzip.BadGzipFile, zlib.error, msgpack.UnpackException) as error:
        raise BadInput(f"{path} is not a whole riddlegraph backup: {error}") from error
