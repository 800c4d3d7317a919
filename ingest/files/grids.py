"""Finds the table in a grid of cells, whichever format held it."""

import datetime
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice, zip_longest
from typing import Any

from ..source import Reading
from . import limits
from .table import LONGEST_HEADING, Row, Table, column_key

Line = tuple[str, list[str]]
"""A place, and the cells found there."""

# No heading is a paragraph, a whole sentence or the address of a page.
_DATA = re.compile(r".{200}|(?:\S+ ){5,}\S+\.$|https?://\S+/(?:resource|wiki)/", re.DOTALL)
_TOTAL = re.compile(r"(?:(?:grand )?totals?|sum|average):?(?: [-\d.,% ]+)?", re.IGNORECASE)
_SAMPLE_ROWS = 100


def cell_text(value: Any) -> str:
    """A typed value as a spreadsheet would save it in CSV."""
    match value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case float():
            return f"{value:.15g}"
        case datetime.datetime() if value.time() == datetime.time():
            return value.date().isoformat()
    # JSON can hold half of an emoji, which no encoding can store.
    return str(value).encode(errors="replace").decode().replace("\r\n", "\n").strip()


def grid_table(lines: Iterable[Line], name: str, reading: Reading, columns: Sequence[str]) -> Table:
    """Finds the header under any title, and passes over blank rows and the header's repeats."""
    filled = [(place, cells) for place, cells in lines if any(cells)]
    if not filled:
        return Table(name, tuple(columns), [])
    start = _first_full_row([cells for _, cells in filled[:_SAMPLE_ROWS]])
    header = filled[start][1]
    if columns or any(map(_DATA.match, header)):
        start = next(
            n for n, line in enumerate(filled) if n == start or sum(map(bool, line[1])) > 1
        )
        header = list(columns) or [""] * max(len(cells) for _, cells in filled)
        body = filled[start:]
    else:
        body = filled[start + 1 :]
    if start:
        reading.skip("it stands above the header", filled[0][0], start)
    names, header_keys, rows = _distinct(header), [*map(column_key, filter(None, header))], []
    for place, cells in body:
        if _repeats(cells, header_keys):
            continue
        if place == body[-1][0] and _TOTAL.fullmatch(" ".join(filter(None, cells))):
            reading.skip("it is a row of totals", place)
        elif any(cells[len(names) :]):
            reading.skip("it has more cells than there are columns", place)
        else:
            pairs = zip(names, cells, strict=False)
            rows.append(Row(place, {column: (cell,) for column, cell in pairs if cell}))
    used = {column for row in rows for column in row.cells}
    kept = (column for column, own in zip(names, header, strict=True) if own or column in used)
    return Table(name, tuple(kept), rows)


def bounded_line(place: str, cells: list[str]) -> Line:
    """Spreadsheets save empty columns that were once formatted, which are no reason to refuse."""
    if any(islice(cells, limits.COLUMNS.most, None)):
        raise limits.COLUMNS.refusal(place)
    return place, cells[: limits.COLUMNS.most]


def _first_full_row(rows: Sequence[Sequence[str]]) -> int:
    """A header names nearly every column in use, and a title does not."""
    counts = Counter(index for cells in rows for index, cell in enumerate(cells) if cell)
    used = sorted(index for index, count in counts.items() if count > len(rows) / 4) or [0]
    for number, cells in enumerate(rows):
        named = sum(bool(cells[index]) for index in used if index < len(cells))
        unnamed_index = named > 1 and used[0] < len(cells) and not cells[used[0]]
        if named + unnamed_index >= 0.7 * len(used):
            return number
    return 0


def _repeats(cells: Sequence[str], header_keys: Sequence[str]) -> bool:
    keys = map(column_key, filter(None, cells))
    return all(key == own for key, own in zip_longest(keys, header_keys))


def _distinct(header: Sequence[str]) -> list[str]:
    seen: Counter[str] = Counter()
    names = []
    for number, cell in enumerate(header, 1):
        name = " ".join(cell[:LONGEST_HEADING].split()) or f"column {number}"
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return names
