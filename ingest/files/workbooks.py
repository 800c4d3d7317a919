"""The sheets of an .xlsx file."""

import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ...errors import BadInput, LimitExceeded
from ..source import Reading
from . import limits
from .grids import Line, bounded_line, cell_text, grid_table
from .table import Table

_NOTES_SHEET = re.compile(r"notes?|read ?me|about|info|instructions|cover|metadata|legend", re.I)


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
        yield bounded_line(place, ["" if value is None else cell_text(value) for value in values])
