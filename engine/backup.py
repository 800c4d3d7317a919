"""Backing a whole graph up to one file, and restoring it to any home or server."""

import gzip
import os
import tempfile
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

_MARK = "riddlegraph backup"


def backup(store: Store, file: str | os.PathLike[str]) -> None:
    """Write every collection and quiz, and the key behind riddle ids. Ingests wait meanwhile.

    Only its owner can read the file, and an earlier one is replaced only by a whole one.
    """
    path = Path(file)
    with ExitStack() as held:
        for collection in store.collections():
            held.enter_context(store.drafting(collection.name))
        folder = held.enter_context(tempfile.TemporaryDirectory(dir=path.parent))
        unfinished = Path(folder, path.name)
        unfinished.touch(0o600)
        with gzip.open(unfinished, "wb", compresslevel=3) as stream:
            packer = msgpack.Packer()
            stream.write(packer.pack(_MARK))
            for part in progress.track(archive.dump(store.database), "Backing up"):
                stream.write(packer.pack(part))
        unfinished.replace(path)


def restore(store: Store, file: str | os.PathLike[str]) -> None:
    """Load a backup, all or nothing, into a graph with no collections or quizzes."""
    parts = _parts(Path(file))
    if next(parts, None) != _MARK:
        raise BadInput(f"{file} is not a riddlegraph backup.")
    archive.load(store.database, next(parts), progress.track(parts, "Restoring"))


def _parts(path: Path) -> Iterator[Any]:
    try:
        with gzip.open(path, "rb") as stream:
            yield from msgpack.Unpacker(stream, max_buffer_size=0)
    except (EOFError, ValueError, gzip.BadGzipFile, zlib.error, msgpack.UnpackException) as error:
        raise BadInput(f"{path} is not a whole riddlegraph backup: {error}") from error
