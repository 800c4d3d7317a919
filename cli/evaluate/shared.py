"""What the evaluation commands have in common."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import IO, Any

import click
import orjson

from ..shared import Function

EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def output_option(help: str) -> Callable[[Function], Function]:
    # Opened at once, so that a bad path is reported before a long run and not after it.
    file = click.File("wb", lazy=False, atomic=True)
    return click.option("--output", type=file, metavar="ITEMS.jsonl", help=help)


def write_items(output: IO[bytes] | None, items: Iterable[Any]) -> None:
    if output:
        output.writelines(orjson.dumps(item) + b"\n" for item in items)
