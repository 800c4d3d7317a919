"""Rows with their place, and columns found whatever their case and spacing."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...errors import BadInput
from . import limits

LONGEST_HEADING = 500
"""A longer one is cut."""
_COLUMNS_SHOWN = 40


def column_key(name: str) -> str:
    """What `Object ID`, `object_id` and `objectId` have in common."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(filter(str.isalnum, folded)) or folded.strip()


@dataclass(frozen=True, slots=True)
class Row:
    place: str
    """Where a user finds it: "animals.csv, line 12"."""
    cells: Mapping[str, tuple[str, ...]]
    """Trimmed values by column, the empty ones left out. JSON and XML can give a column several."""

    def values(self, column: str | None) -> tuple[str, ...]:
        return self.cells.get(column, ()) if column else ()

    def __getitem__(self, column: str | None) -> str:
        """The cell's text, or "" when it is empty or `column` is None."""
        return "; ".join(self.values(column))


@dataclass(frozen=True)
class Table:
    """A file's rows, or one sheet's.

    A repeated header is numbered: `作者`, `作者 (2)`. An empty one is `column 3`. A nested field of
    JSON or XML is named by its path: `thumbnail.alt_text`.
    """

    name: str
    columns: tuple[str, ...]
    rows: Sequence[Row]

    def __post_init__(self) -> None:
        limits.COLUMNS.check(len(self.columns), self.name)
        limits.CELLS.check(len(self.columns) * len(self.rows), self.name)

    def find(self, *names: str) -> str | None:
        """The column for the first of `names` that has one. The end of a path will do."""
        for key in map(column_key, names):
            for ending in (str, _last_step):
                for column in self.columns:
                    if column_key(ending(column)) == key:
                        return column
        return None

    def require(self, *names: str, option: str = "") -> str:
        """Like `find`, but fails with the columns that there are, and the `option` to pick one."""
        if column := self.find(*names):
            return column
        shown = ", ".join(column[:40] for column in self.columns[:_COLUMNS_SHOWN])
        more = ", ..." if len(self.columns) > _COLUMNS_SHOWN else ""
        advice = f" Choose one with {option}, or name them with --columns." if option else ""
        raise BadInput(
            f"{self.name} has no column {names[0]!r}. Its columns are: {shown}{more}.{advice}"
        )


def _last_step(column: str) -> str:
    return column.rpartition(".")[2]
