"""A file as bytes or text, unpacked if it is compressed, and never past a limit."""

import io
import shutil
from pathlib import Path
from typing import IO, Any

from xopen import xopen

from ...errors import BadInput
from . import limits
from .decoding import decode

_BUFFER = 2**18
_SMALL_DUMP = 16 * limits.MB


def open_bytes(path: Path, *, limit: limits.Limit = limits.FILE) -> IO[bytes]:
    """A stream of the file's bytes. gzip, bzip2, xz and zstd are known by content, not by name."""
    return io.BufferedReader(_Unpacked(path, limit), _BUFFER)


def open_dump(path: Path) -> IO[bytes]:
    """Like `open_bytes`, for a file of any size. Only how far it unpacks is limited."""
    if path.is_file():
        # Unpacking alone reaches the limit far sooner than a parser would.
        with _Unpacked(path, None) as trial:
            while trial.packed_size() < limits.MB and trial.read(_BUFFER):
                pass
    return io.BufferedReader(_Unpacked(path, None), _BUFFER)


def read_bytes(path: Path, *, limit: limits.Limit = limits.FILE) -> bytes:
    with open_bytes(path, limit=limit) as stream:
        shutil.copyfileobj(stream, content := io.BytesIO())  # `read` would hold it twice.
    return content.getvalue()


def read_text(path: Path, *, limit: limits.Limit = limits.FILE, is_chinese: bool = False) -> str:
    """The whole file, with no byte-order mark, and with every line ended by a line feed."""
    return decode(read_bytes(path, limit=limit), path.name, is_chinese=is_chinese)


class _Unpacked(io.RawIOBase):
    def __init__(self, path: Path, limit: limits.Limit | None) -> None:
        self._name, self._limit, self._size = path.name, limit, 0
        self._streams: list[IO[bytes]] = []
        try:
            # Opened by number, so that xopen cannot go by the file's suffix.
            self._streams.append(file := path.open("rb"))
            self._streams.append(nameless := open(file.fileno(), "rb", closefd=False))  # noqa: SIM115
            self._streams.append(xopen(nameless, "rb", threads=0))
        except OSError as error:
            raise BadInput(f"{path} cannot be read: {error.strerror}.") from error

    def readable(self) -> bool:
        return True

    def packed_size(self) -> int:
        """How much of the file has been read. A pipe cannot say, and counts as not packed."""
        file = self._streams[1]
        return file.tell() if file.seekable() else self._size

    def readinto(self, buffer: Any) -> int:
        try:
            chunk = self._streams[-1].read(len(buffer))
        except Exception as error:  # Each decompressor has exceptions of its own.
            raise BadInput(
                f"{self._name} is cut short or damaged ({error}). Copy or download it again."
            ) from error
        self._size += len(chunk)
        if self._limit:
            self._limit.check(self._size, self._name)
        elif self._size > _SMALL_DUMP:
            limits.DUMP_RATIO.check(self._size / self.packed_size(), self._name)
        buffer[: len(chunk)] = chunk
        return len(chunk)

    def close(self) -> None:
        while self._streams:
            self._streams.pop().close()
        super().close()
