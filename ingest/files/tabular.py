"""The options that every source of tables shares."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from ...errors import BadInput
from ...graph.nouns import Record
from ..source import Reading, Source, option
from .table import Table
from .tables import read_tables


@dataclass(frozen=True, kw_only=True)
class TabularSource(Source):
    """A source that turns each table in a file into records."""

    name: str | None = option("The column of names.")
    text: tuple[str, ...] = option("A column of prose. Repeat it to join several.", ())
    id: str | None = option("The column of keys that tell namesakes apart.")
    columns: str | None = option("The columns of a file that has no header: A,B,...")

    @abstractmethod
    def records(self, table: Table, reading: Reading) -> Iterable[Record]:
        """The records of one table. Raises `BadInput` if it lacks the columns."""

    def read(self, path: Path, reading: Reading) -> Iterator[Record]:
        """A workbook may hold other sheets too, such as notes: one sheet that fits is enough."""
        tables = self.tables(path, reading)
        failures = []
        for table in tables:
            try:
                yield from list(self.records(table, reading))
            except BadInput as error:
                failures.append(error)
                reading.skip("the sheet lacks the columns that are needed", table.name)
        if failures and len(failures) == len(tables):
            raise failures[0]

    def tables(self, path: Path, reading: Reading) -> list[Table]:
        names = [name.strip() for name in self.columns.split(",")] if self.columns else ()
        return read_tables(path, reading, names)

    def name_column(self, table: Table, *usual: str) -> str:
        """The column that `--name` gives, or else the first of the `usual` ones."""
        return table.require(*([self.name] if self.name else usual), option="--name")

    def text_columns(self, table: Table, *usual: str) -> list[str]:
        """The columns that `--text` gives, or else the first of the `usual` ones."""
        choices = [[name] for name in self.text] or [usual]
        return [table.require(*names, option="--text") for names in choices]

    def id_column(self, table: Table, *usual: str) -> str | None:
        """The column that `--id` gives, or else the first of the `usual` ones, if there is one."""
        return table.require(self.id, option="--id") if self.id else table.find(*usual)
