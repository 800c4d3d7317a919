"""What the rows of a table are about: the columns that `abstracts` and `table` both look for."""

import re
from collections import defaultdict
from dataclasses import dataclass
from urllib.parse import unquote

from ...graph.nouns import Record
from ..files import Row, Table, TabularSource
from ..files.markup import plain_text

NAME_COLUMNS = ("title", "name", "common name", "term", "concept", "label", "word", "topic")
TEXT_COLUMNS = ("text", "abstract", "description", "definition", "summary", "extract", "comment")

_TRIPLE_COLUMNS = (
    ("subject", "head", "start", "s", "concept", "entity", "name", "source", "from"),
    ("predicate", "relation", "relationship", "rel", "p", "property", "attribute"),
    ("object", "tail", "end", "o", "value", "target", "to"),
)
_URL_COLUMNS = ("url", "uri", "iri", "link", "source url")
_ALIAS_COLUMNS = ("aliases", "alias", "synonyms", "also known as", "other names", "redirects")
_ADDRESS = re.compile(r"<?(https?://[^\s<>]+)>?")


@dataclass(frozen=True)
class Triples:
    """The columns of a table that has a statement in each row."""

    subject: str
    predicate: str
    object: str


def triple_columns(table: Table) -> Triples | None:
    subject, predicate, object = (table.find(*names) for names in _TRIPLE_COLUMNS)
    return Triples(subject, predicate, object) if subject and predicate and object else None


def plain_name(cell: str) -> str:
    """ "Polar bear" for `Polar_bear`, and for an address that ends in it."""
    if address := _ADDRESS.fullmatch(cell):
        cell = unquote(
            re.split(r"/(?:resource|wiki)/|[/#](?=[^/#]+/?$)", address[1], maxsplit=1)[-1]
        )
    cell = " ".join(cell.split())
    return cell if " " in cell or cell.startswith("_") else cell.replace("_", " ").rstrip("/")


def first_column_of_names(table: Table, *taken: str) -> str | None:
    """The first column of short cells that are words, and that mostly differ."""
    for column in table.columns:
        cells = [row[column] for row in table.rows if row[column]]
        names = {cell for cell in cells if len(cell) < 100 and re.search(r"[^\W\d]{2}", cell)}
        is_id = re.search(r"\b(?:id|code)$", column.replace("_", " "), re.IGNORECASE)
        if column not in taken and not is_id and len(names) > len(table.rows) / 2:
            return column
    return None


class Subjects:
    """Gives each row its concept: a record with a key, names, an address and a licence."""

    def __init__(self, source: TabularSource, table: Table, name: str) -> None:
        self._name = name
        self._id = source.id_column(table, "id", "key")
        self._is_chosen = bool(source.id)
        self._url = table.find(*_URL_COLUMNS)
        self._aliases = table.find(*_ALIAS_COLUMNS)
        self._licence = table.find("licence", "license")
        self.columns = {name, self._id, self._url, self._aliases, self._licence}
        self._names: dict[str, set[str]] = defaultdict(set)
        for row in table.rows:
            self._names[self._identifier(row)].add(row[name])

    def record(self, row: Row) -> Record:
        name, key = plain_name(plain_text(row[self._name])), self._identifier(row)
        # Inputs merge on their keys, and row 1 of one file is not row 1 of another.
        is_local = key.isdigit() and not self._is_chosen
        if key and (is_local or len(self._names[key]) > 1):
            key = f"{name} #{key}"
        return Record(
            key=key or name,
            name=name,
            nicknames=tuple(filter(None, map(str.strip, re.split(r"[;|,\n]", row[self._aliases])))),
            url=self._address(row),
            licence=row[self._licence] or None,
        )

    def _identifier(self, row: Row) -> str:
        return row[self._id] or self._address(row) or ""

    def _address(self, row: Row) -> str | None:
        cells = (row[self._url], row[self._name], row[self._id])
        return next((match[1] for match in map(_ADDRESS.fullmatch, cells) if match), None)
