"""What the evaluation commands have in common."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import IO, Any

import click
import orjson

from ...engine.output import writing
from ..shared import Function

EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def output_option(help: str) -> Callable[[Function], Function]:
    path = click.Path(dir_okay=False, allow_dash=True)
    return click.option("--output", type=path, callback=_open, metavar="ITEMS.jsonl", help=help)


def _open(context: click.Context, _: click.Parameter, file: str | None) -> IO[bytes] | None:
    """At once, so that a bad path is reported before a long run and not after it."""
    if file == "-":
        return sys.stdout.buffer
    return context.with_resource(writing(file)) if file else None


def write_items(output: IO[bytes] | None, items: Iterable[Any]) -> None:
    if output:
        output.writelines(orjson.dumps(item) + b"\n" for item in items)
