"""Reading the rows of a large file, before any fact is sought."""

import csv
from collections.abc import Callable
from functools import partial
from pathlib import Path

import openpyxl
import orjson

from riddlegraph.ingest.source import Reading
from riddlegraph.ingest.sources.abstracts import Abstracts

from ..abstracts import write_abstracts
from ..bench import Bench
from ..timing import Work
from .inputs import write_csv
from .job import Feature, Job

_TEXT = "The otter is a mammal, and it swims in rivers. " * 8
_HEADER = ["title", "text"]

Rows = list[list[str]]


def _csv(path: Path, rows: Rows) -> Work:
    write_csv(path, [_HEADER, *rows])
    return lambda: list(csv.DictReader(path.read_text("utf-8").splitlines()))


def _jsonl(path: Path, rows: Rows) -> Work:
    write_abstracts(path, [dict(zip(_HEADER, row, strict=True)) for row in rows])
    return lambda: list(map(orjson.loads, path.read_bytes().splitlines()))


def _xlsx(path: Path, rows: Rows) -> Work:
    workbook = openpyxl.Workbook(write_only=True)
    sheet = workbook.create_sheet()
    for row in (_HEADER, *rows):
        sheet.append(row)
    workbook.save(path)
    return lambda: list(openpyxl.load_workbook(path, read_only=True).worksheets[0].values)


def _read(suffix: str, save: Callable[[Path, Rows], Work], bench: Bench, size: int) -> Job:
    """`save` writes the file, and returns a bare library's reading of it."""
    path = bench.folder / f"rows-{size}.{suffix}"
    bare = save(path, [[f"Otter {n}", f"{_TEXT}{n}"] for n in range(size)])

    def read() -> None:
        assert len(list(Abstracts().read(path, Reading()))) == size

    return Job(python=read, bare=bare)


ROWS = {
    f"read/{suffix}": Feature(partial(_read, suffix, save), 10_000, is_long=True)
    for suffix, save in {"csv": _csv, "jsonl": _jsonl, "xlsx": _xlsx}.items()
}
