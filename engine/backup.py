"""Backing a whole graph up to one file, and restoring it to any home or server."""

import gzip
import os
from collections import deque
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import msgpack

from .. import progress
from ..errors import BadInput, LimitExceeded
from ..graph import archive
from ..graph.store import Store
from ..ingest.files import open_dump
from .output import writing

_MARK = "riddlegraph backup"
MAX_VALUE_MEGABYTES = 512
MAX_LIST_LENGTH = 10_000_000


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
        with open_dump(path) as stream:
            parts = msgpack.Unpacker(
                stream, max_buffer_size=MAX_VALUE_MEGABYTES * 2**20, max_array_len=MAX_LIST_LENGTH
            )
            if next(parts, None) != _MARK:
                raise ValueError("it does not open as one")
            yield from parts
    except msgpack.BufferFull as error:
        raise LimitExceeded(f"{path} has a value of more than {MAX_VALUE_MEGABYTES} MB.") from error
    except (BadInput, ValueError, msgpack.UnpackException) as error:
        raise BadInput(f"{path} is not a whole riddlegraph backup: {error}") from error
