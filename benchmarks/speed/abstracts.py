"""Samples of the abstracts in the data folder."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

import orjson
from xopen import xopen

from .bench import Bench

Abstract = dict[str, str]
Item = TypeVar("Item")


def read_abstracts(bench: Bench, name: str) -> list[Abstract]:
    with xopen(bench.data_file(f"abstracts/{name}"), "rb") as lines:
        return [orjson.loads(line) for line in lines]


def write_abstracts(path: Path, abstracts: Sequence[Abstract]) -> Path:
    path.write_bytes(b"".join(orjson.dumps(abstract) + b"\n" for abstract in abstracts))
    return path


def spread(items: Sequence[Item], count: int) -> list[Item]:
    """`count` items at even steps. The first of a sorted file would not be typical of it."""
    return [items[step * len(items) // count] for step in range(count)]
