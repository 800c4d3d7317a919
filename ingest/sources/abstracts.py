"""A name and a paragraph about it, a row each."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ...errors import BadInput
from ...graph.nouns import Record, digest
from ..files import Row, Table, TabularSource, column_key
from ..files.markup import plain_text
from ..source import Reading
from .subjects import (
    NAME_COLUMNS,
    TEXT_COLUMNS,
    Subjects,
    first_column_of_names,
    triple_columns,
)

_PROSE_LENGTH = 40


@dataclass(frozen=True, kw_only=True)
class Abstracts(TabularSource):
    """Names with a paragraph each, in CSV, TSV, xlsx, JSON, JSON Lines or XML."""

    def records(self, table: Table, reading: Reading) -> Iterator[Record]:
        name, texts, rows = self._layout(table, reading)
        subjects = Subjects(self, table, name)
        by_key: dict[str, list[Record]] = defaultdict(list)
        for row in rows:
            if not row[name]:
                reading.skip("it has no name", row.place)
            elif not (paragraphs := [text for column in texts for text in row.values(column)]):
                reading.skip("it has no text", row.place)
            else:
                record = subjects.record(row)
                text = "\n\n".join(map(plain_text, paragraphs))
                by_key[record.key].append(replace(record, text=text))
        for records in by_key.values():
            yield from _told_apart(records)

    def _layout(self, table: Table, reading: Reading) -> tuple[str, list[str], Sequence[Row]]:
        """The column of names, the columns of text, and the rows that hold them."""
        if triples := triple_columns(table):
            rows = []
            for row in table.rows:
                if column_key(re.split("[/#:]", row[triples.predicate])[-1]) in TEXT_COLUMNS:
                    rows.append(row)
                else:
                    reading.skip("its predicate is not an abstract; `table` reads those", row.place)
            texts = self.text_columns(table, triples.object)
            return self.name_column(table, triples.subject), texts, rows
        texts = self.text_columns(table, *TEXT_COLUMNS, *_only_prose_column(table))
        likely = filter(None, [first_column_of_names(table, *texts)])
        name = self.name_column(table, *NAME_COLUMNS, *likely)
        if not self.text and len(texts[0].split()) > 3:
            raise BadInput(f"{table.name} seems to have no header. Try --columns title,text.")
        if not (self.name or table.find(*NAME_COLUMNS)) or not (
            self.text or table.find(*TEXT_COLUMNS)
        ):
            reading.note(f"In {table.name}, names came from {name!r} and text from {texts[0]!r}.")
        return name, texts, table.rows


def _only_prose_column(table: Table) -> list[str]:
    def is_prose(column: str) -> bool:
        cells = [row[column] for row in table.rows if row[column]]
        long = sum(len(cell) >= _PROSE_LENGTH and "://" not in cell[:10] for cell in cells)
        return long > len(cells) / 2

    columns = list(filter(is_prose, table.columns))
    return columns if len(columns) == 1 else []


def _told_apart(records: Sequence[Record]) -> Sequence[Record]:
    """Rows with only a name in common are one concept, unless each defines the name anew."""
    first = records[0]
    if first.key != first.name or len({record.text for record in records}) == 1:
        return records
    defines = re.compile(
        rf"(?:(?:the|an?) )?{re.escape(first.name)}\b.{{0,80}}?\b(?:is|was) (?:an?|the) ",
        re.IGNORECASE,
    )
    if not all(defines.match(record.text) for record in records):
        return records
    return [replace(record, key=f"{record.key} #{digest(record.text)}") for record in records]
