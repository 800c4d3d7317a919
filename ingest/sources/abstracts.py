"""A name and a paragraph about it, a row each."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...graph.nouns import Record
from ..files import Table, TabularSource
from ..source import Reading


@dataclass(frozen=True, kw_only=True)
class Abstracts(TabularSource):
    """Names with a paragraph each, in CSV, TSV, xlsx, JSON, JSON Lines or XML."""

    def records(self, table: Table, reading: Reading) -> Iterator[Record]:
        name = self.name_column(table, "title", "name")
        texts = self.text_columns(table, "text", "abstract", "description")
        key, url = self.id_column(table, "id"), table.find("url")
        for row in table.rows:
            if text := "\n\n".join(row[column] for column in texts if row[column]):
                yield Record(
                    key=row[key] or row[url] or row[name],
                    name=row[name],
                    text=text,
                    url=row[url] or None,
                )
            else:
                reading.skip("it has no text", row.place)
