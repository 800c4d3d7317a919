"""The one place where users' files become streams, text and rows."""

from .streams import open_bytes, open_dump, read_bytes, read_text
from .table import Row, Table, column_key
from .tables import read_tables
from .tabular import TabularSource

__all__ = [
    "Row",
    "Table",
    "TabularSource",
    "column_key",
    "open_bytes",
    "open_dump",
    "read_bytes",
    "read_tables",
    "read_text",
]
