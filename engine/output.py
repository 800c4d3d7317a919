"""Writing a file that a caller names. An older one is replaced only by a whole one."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from ..errors import BadRequest


@contextmanager
def writing(file: str | os.PathLike[str], *, private: bool = False) -> Iterator[BinaryIO]:
    """A stream that becomes `file` if the block ends well. Only its owner reads a private one."""
    path = Path(file)
    try:
        is_pipe_or_device = path.exists() and not path.is_file()
        with path.open("wb") if is_pipe_or_device else _replacing(path, private) as stream:
            yield stream
    except OSError as error:
        raise BadRequest(f"{file} cannot be written: {error.strerror}.") from error


@contextmanager
def _replacing(path: Path, private: bool) -> Iterator[BinaryIO]:
    path = path.resolve()  # A link stays a link.
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".unfinished-") as folder:
        with (unfinished := Path(folder, path.name)).open("wb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        if private:
            unfinished.chmod(0o600)
        elif path.exists():
            shutil.copymode(path, unfinished)
        unfinished.replace(path)
