"""A museum's catalogue, as its collection system exports it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from ....errors import BadInput
from ....graph.nouns import Record, digest
from ....graph.riddles import Kind
from ...files import Row, Table, TabularSource
from ...source import Input, Reading
from .boilerplate import Boilerplate
from .columns import HEADERS
from .layout import Layout, cell, description_columns, number_columns

_SUFFIXES = {".csv", ".tsv", ".xlsx", ".json", ".jsonl", ".geojson", ".xml"}


@dataclass(frozen=True, kw_only=True)
class Museum(TabularSource):
    """A museum's catalogue in CSV, xlsx, JSON or XML, in English or Japanese.

    Each object with a description becomes an exhibit with cloze questions. A folder is read as one
    catalogue. A file with no descriptions, such as a list of titles, is joined by object number
    to the files that are named with it.
    """

    kinds = (Kind.CLOZE,)

    def inputs(self, paths: Sequence[Path]) -> Iterable[Input]:
        if len(paths) < 2:
            return super().inputs(paths)
        tables = {path: self.tables(path, Reading()) for path in paths if path.is_file()}
        side = {path: own for path, own in tables.items() if own and all(map(self._is_side, own))}
        if len(side) == len(paths):
            return super().inputs(paths)
        extras = [table for own in side.values() for table in own]
        return [
            Input(str(path.resolve()), partial(self.read, path, extras=extras))
            for path in paths
            if path not in side
        ]

    def read(self, path: Path, reading: Reading, extras: Sequence[Table] = ()) -> Iterator[Record]:
        tables = [table for file in _files(path) for table in self.tables(file, reading)]
        sides = [table for table in tables if self._is_side(table)]
        if len(sides) == len(tables):
            sides = []  # The first of them will say which column it lacks.
        objects, failures = [], []
        for table in (table for table in tables if not any(table is side for side in sides)):
            try:
                objects += self.records(_joined(table, [*sides, *extras], reading), reading)
            except BadInput as error:
                failures.append(error)
                reading.skip("it lacks the columns that are needed", table.name)
        if failures and not objects:
            raise failures[0]
        return _distinguished(_with_own_text(objects, reading))

    def records(self, table: Table, reading: Reading) -> list[Record]:
        layout = Layout(table, self.name, self.text, self.id)
        if layout.languages["en"] and layout.languages["ja"]:
            reading.note(
                f"{table.name} is in English and Japanese. An object that has both is asked about "
                "in the commoner one. To choose, name a column with --text."
            )
        records = []
        for row in table.rows:
            record = layout.record(row)
            place = _place(record) or row.place
            if not record.text:
                reading.skip("it has no description", place)
            elif record.language not in HEADERS:
                reading.skip(
                    f"it is described in {record.language}, not English or Japanese", place
                )
            else:
                records.append(record)
        return records

    def _is_side(self, table: Table) -> bool:
        """Whether a table numbers objects but describes none."""
        described = table.find(*self.text) if self.text else description_columns(table)
        return not described and bool(number_columns(table))


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    return sorted(
        file
        for file in path.rglob("*")
        if _SUFFIXES.intersection(map(str.lower, file.suffixes)) and file.name[0] not in ".~"
    )


def _joined(table: Table, sides: Iterable[Table], reading: Reading) -> Table:
    """`table` with the columns of each table that shares a column of numbers with it."""
    for side in sides:
        pairs = ((table.find(column), column) for column in number_columns(side))
        own, theirs = next(((own, theirs) for own, theirs in pairs if own), (None, None))
        if not own:
            reading.skip("it has no descriptions, and no object numbers to join by", side.name)
            continue
        cells = {cell(row, theirs): row.cells for row in reversed(side.rows) if row[theirs]}
        rows = [
            Row(row.place, {**cells.get(cell(row, own), {}), **row.cells}) for row in table.rows
        ]
        reading.note(f"{side.name} was joined to {table.name} on {own}.")
        table = Table(table.name, tuple(dict.fromkeys((*table.columns, *side.columns))), rows)
    return table


def _with_own_text(records: Sequence[Record], reading: Reading) -> Iterator[Record]:
    objects = {(record.key, record.name, record.text) for record in records}
    boilerplate = Boilerplate([text for _, _, text in objects])
    for record in records:
        if text := boilerplate.removed_from(record.text):
            yield replace(record, text=text)
        else:
            reading.skip("its whole description is repeated under many objects", _place(record))


def _distinguished(records: Iterable[Record]) -> Iterator[Record]:
    """A name and a key for each. Titles repeat, and so by mistake do numbers."""
    by_number: dict[str, list[Record]] = defaultdict(list)
    for record in records:
        by_number[record.key].append(record)
    for number, sharing in by_number.items():
        is_one_object = number and len({record.name for record in sharing}) == 1
        for record in sharing:
            name = record.name or (f"Object {number}" if number else "Untitled object")
            if is_one_object:
                yield replace(record, name=name)
            else:
                key = f"{number or name} #{digest(name, record.text)[:8]}"
                aliases = tuple(filter(None, (number, *record.aliases)))
                yield replace(record, key=key, name=name, aliases=aliases)


def _place(record: Record) -> str:
    return f"{record.key} {record.name}".strip()
