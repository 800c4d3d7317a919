"""CSV and its kin, whatever separates the cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from ...errors import BadInput
from ..source import Reading
from . import limits
from .grids import Line, bounded_line, grid_table
from .table import Table

_SEPARATORS = "\t;,|"
_SAMPLE_ROWS = 100
_SAMPLE_CHARACTERS = 2**19

csv.field_size_limit(limits.FILE.size)


def delimited_table(text: str, name: str, reading: Reading, columns: Sequence[str]) -> Table:
    if declared := re.match(r'"?sep=(.)"?[,;\t]*$', text, re.MULTILINE):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda candidate: _regularity(text, candidate))
    limits.CELLS.check(text.count(separator) + text.count("\n"), name)
    try:
        lines = list(_split(text, name, separator, quoted=True))
    except BadInput:
        if separator != "\t":
            raise
        # Tab-separated values have no quoting, unless a spreadsheet wrote them.
        lines = list(_split(text, name, separator, quoted=False))
    return grid_table(lines, name, reading, columns)


def _split(text: str, name: str, separator: str, *, quoted: bool) -> Iterator[Line]:
    reader = csv.reader(
        io.StringIO(text),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    number = 1
    try:
        for count, cells in enumerate(reader, 1):
            limits.ROWS.check(count, name)
            if any(cells):
                yield bounded_line(f"{name}, line {number}", [cell.strip() for cell in cells])
            number = reader.line_num + 1
    except csv.Error as error:
        raise BadInput(
            f"{name}, line {number}: a quotation mark is out of place or never closed ({error}). "
            'Inside a quoted cell, write one as "".'
        ) from error


def _regularity(text: str, separator: str) -> float:
    """The share of the opening rows that `separator` cuts into the same two or more cells."""
    sample = io.StringIO(text[:_SAMPLE_CHARACTERS])
    rows = filter(any, csv.reader(sample, delimiter=separator, skipinitialspace=True))
    widths = Counter(map(len, islice(rows, _SAMPLE_ROWS)))
    regular = max((count for width, count in widths.items() if width > 1), default=0)
    # Prose holds commas and semicolons, and a row may drop its empty last cells.
    return (regular + widths.total() - widths[1]) / (widths.total() or 1)
