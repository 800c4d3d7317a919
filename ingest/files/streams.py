"""A file as bytes or text, unpacked if it is compressed, and never past a limit."""

import io
import zipfile
from pathlib import Path
from typing import IO, Any

import chardet
from xopen import xopen

from ...errors import BadInput, LimitExceeded

MAX_BYTES = 512 * 2**20
"""The most that a file may hold once unpacked, unless its reader streams it and asks for more."""

# What Windows, macOS and spreadsheets save English, Japanese, Chinese, Korean and Russian in.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
_ENCODINGS += ["mac-roman", "cp932", "euc-jp", "gb18030", "big5", "cp949", "cp1251"]


def open_bytes(path: Path, *, limit: int = MAX_BYTES) -> IO[bytes]:
    """A stream of the file's bytes. gzip, bzip2, xz and zstd are known by content, not by name."""
    return io.BufferedReader(_Unpacked(path, limit), buffer_size=2**18)


def read_bytes(path: Path, *, limit: int = MAX_BYTES) -> bytes:
    with open_bytes(path, limit=limit) as stream:
        return stream.read()


def read_text(path: Path, *, limit: int = MAX_BYTES) -> str:
    """The whole file, with no byte-order mark, and with every line ended by a line feed."""
    return decode(read_bytes(path, limit=limit), path.name)


def decode(content: bytes, name: str) -> str:
    found = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=_ENCODINGS)
    try:
        text = content.decode(found["encoding"] or "utf-8")
    except UnicodeDecodeError as error:
        raise BadInput(f"{name} is not text in a known encoding. Save it as UTF-8.") from error
    if (position := text.find("\0")) >= 0:
        line = text.count("\n", 0, position) + 1
        raise BadInput(f"{name} is not text: line {line} has a NUL character.")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def office_parts(content: bytes, name: str) -> list[str]:
    """The names of the parts of an .xlsx, .docx or .pptx file. Other files have none."""
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadInput(
            f"{name} is in an old Office format, or has a password. "
            "Save it as .xlsx, .docx or .pptx, without a password."
        )
    if not content.startswith(b"PK\x03\x04"):
        return []
    try:
        parts = zipfile.ZipFile(io.BytesIO(content)).infolist()
    except zipfile.BadZipFile as error:
        raise BadInput(f"{name} is cut short or damaged ({error}).") from error
    if sum(part.file_size for part in parts) > MAX_BYTES:
        raise _too_large(name, MAX_BYTES)
    return [part.filename for part in parts]


def _too_large(name: str, limit: int) -> LimitExceeded:
    return LimitExceeded(f"{name} holds more than {limit / 2**20:,.0f} MB once unpacked. Split it.")


class _Unpacked(io.RawIOBase):
    def __init__(self, path: Path, limit: int) -> None:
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

    def readinto(self, buffer: Any) -> int:
        try:
            chunk = self._streams[-1].read(len(buffer))
        except Exception as error:  # Each decompressor has exceptions of its own.
            raise BadInput(
                f"{self._name} is cut short or damaged ({error}). Copy or download it again."
            ) from error
        self._size += len(chunk)
        if self._size > self._limit:
            raise _too_large(self._name, self._limit)
        buffer[: len(chunk)] = chunk
        return len(chunk)

    def close(self) -> None:
        while self._streams:
            self._streams.pop().close()
        super().close()
