"""Backing a whole graph up to one file, and restoring it to any home or server."""

import gzip
import os
import zlib
from collections import deque
from collections.abc import Iterator
from contextlib import closing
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
    with (
        writing(file, private=True) as output,
        gzip.GzipFile("", "wb", compresslevel=3, fileobj=output) as stream,
        closing(archive.dump(store)) as parts,
    ):
        packer = msgpack.Packer()
        stream.write(packer.pack(_MARK))
        for part in progress.track(parts, "Backing up"):
            stream.write(packer.pack(part))


def restore(store: Store, file: str | os.PathLike[str]) -> None:
    """Load a backup, all or nothing, into a graph with no collections or quizzes."""
    path = Path(file)
    # Its checksum is at its end, and nothing in a damaged file can be trusted to have its shape.
    deque(progress.track(_parts(path), "Checking the backup"), maxlen=0)
    names = archive.collection_names(_parts(path))
    parts = _parts(path)
    if not isinstance(header := next(parts, None), dict):
        raise BadInput(f"{path} is not a whole riddlegraph backup: it has no header.")
    archive.load(store, header, names, progress.track(parts, "Restoring"))


def _parts(path: Path) -> Iterator[Any]:
    try:
        with gzip.open(path, "rb") as stream:
            parts = msgpack.Unpacker(stream, max_buffer_size=0)
            if next(parts, None) != _MARK:
                raise BadInput(f"{path} is not a riddlegraph backup.")
            yield from parts
    except (EOFError, ValueError, gzip.BadGzipFile, zlib.error, msgpack.UnpackException) as error:
        raise BadInput(f"{path} is not a whole riddlegraph backup: {error}") from error
