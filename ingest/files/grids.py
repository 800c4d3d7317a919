"""Tables that are grids of cells: separated text, and the sheets of a workbook."""

import csv
import datetime
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, zip_longest
from typing import Any

from ...errors import BadInput, LimitExceeded
from ..source import Reading
from . import limits
from .table import LONGEST_HEADING, Row, Table, column_key

Line = tuple[str, list[str]]
"""A place, and the cells found there."""

_SEPARATORS = "\t;,|"
# No heading is a paragraph, a whole sentence or the address of a page.
_DATA = re.compile(r".{200}|(?:\S+ ){5,}\S+\.$|https?://\S+/(?:resource|wiki)/", re.DOTALL)
_TOTAL = re.compile(r"(?:(?:grand )?totals?|sum|average):?(?: [-\d.,% ]+)?", re.IGNORECASE)
_NOTES_SHEET = re.compile(r"notes?|read ?me|about|info|instructions|cover|metadata|legend", re.I)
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


def workbook_tables(
    content: bytes, name: str, reading: Reading, columns: Sequence[str]
) -> list[Table]:
    import openpyxl

    grids: dict[str, list[Line]] = {}
    size = Counter[limits.Limit]()
    try:
        workbook = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        for sheet in workbook.worksheets:
            title = f"{name}, sheet {sheet.title}"
            is_notes = _NOTES_SHEET.fullmatch(sheet.title) and len(workbook.worksheets) > 1
            if is_notes or sheet.sheet_state != "visible":
                reading.skip("the sheet is hidden, or holds notes", title)
                continue
            sheet.reset_dimensions()  # pyright: ignore[reportAttributeAccessIssue]
            grids[title] = list(_sheet_lines(sheet.iter_rows(values_only=True), title, size))
    except LimitExceeded:
        raise
    except Exception as error:  # openpyxl lets the errors of zip and XML parsers through.
        raise BadInput(f"{name} is a damaged workbook ({error}).") from error
    return [grid_table(lines, title, reading, columns) for title, lines in grids.items()]


def _sheet_lines(
    rows: Iterable[Sequence[Any]], title: str, size: Counter[limits.Limit]
) -> Iterator[Line]:
    """A few bytes of a sheet can stand for far cells or long texts. `size` sums the workbook's."""
    for number, values in enumerate(rows, 1):
        limits.ROWS.check(number, title)
        if not values:
            continue
        place = f"{title}, row {number}"
        texts = (value for value in filter(None, values) if isinstance(value, str))
        size.update({limits.CELLS: len(values), limits.FILE: sum(map(len, texts))})
        for limit, count in size.items():
            limit.check(count, f"{title}, up to row {number},")
        yield _line(place, ["" if value is None else cell_text(value) for value in values])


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
                yield _line(f"{name}, line {number}", [cell.strip() for cell in cells])
            number = reader.line_num + 1
    except csv.Error as error:
        raise BadInput(
            f"{name}, line {number}: a quotation mark is out of place or never closed ({error}). "
            'Inside a quoted cell, write one as "".'
        ) from error


def _line(place: str, cells: list[str]) -> Line:
    """Spreadsheets save empty columns that were once formatted, which are no reason to refuse."""
    if any(islice(cells, limits.COLUMNS.most, None)):
        raise limits.COLUMNS.refusal(place)
    return place, cells[: limits.COLUMNS.most]


def _regularity(text: str, separator: str) -> float:
    """The share of the opening rows that `separator` cuts into the same two or more cells."""
    sample = io.StringIO(text[:_SAMPLE_CHARACTERS])
    rows = filter(any, csv.reader(sample, delimiter=separator, skipinitialspace=True))
    widths = Counter(map(len, islice(rows, _SAMPLE_ROWS)))
    regular = max((count for width, count in widths.items() if width > 1), default=0)
    # Prose holds commas and semicolons, and a row may drop its empty last cells.
    return (regular + widths.total() - widths[1]) / (widths.total() or 1)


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
