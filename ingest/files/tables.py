"""Tells a table's container by its content, and reads it."""

import re
from collections.abc import Sequence
from pathlib import Path

from ...errors import BadInput
from ..source import Reading
from .grids import delimited_table, workbook_tables
from .streams import decode, office_parts, read_bytes
from .table import Table
from .trees import json_table, xml_table

# A code fence from a chat or a wiki, and comments above JSON. Line numbers stay as they were.
_NOT_DATA = re.compile(r"\A```\w*$|^```\s*\Z|\A(?://|#).*(?=\n\s*[\[{])", re.MULTILINE)
_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*[\[\]{"])')
_XML = re.compile(r"\s*<(?:[?!]|[^\W\d][\w.-]*(?::[\w.-]+)?[\s>]|\w+/>)")


def read_tables(path: Path, reading: Reading, columns: Sequence[str] = ()) -> list[Table]:
    """The rows of CSV, TSV, JSON, JSON Lines, GeoJSON or XML, or of each sheet of a workbook.

    `columns` names the columns of a file with no header. A table with no rows is left out.
    """
    content = read_bytes(path)
    if "xl/workbook.xml" in (parts := office_parts(content, path.name)):
        tables = workbook_tables(content, path.name, reading, columns)
    elif parts or content.startswith(b"%PDF"):
        raise BadInput(f"{path.name} is not CSV, TSV, xlsx, JSON or XML. Save it as one of them.")
    elif _JSON.match(text := _NOT_DATA.sub("", decode(content, path.name))):
        tables = [json_table(text, path.name, reading, columns)]
    elif _XML.match(text):
        tables = [xml_table(text, path.name)]
    else:
        tables = [delimited_table(text, path.name, reading, columns)]
    return [table for table in tables if table.rows]
