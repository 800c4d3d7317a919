"""Tells a table's container by its content, and reads it."""

import re
from collections.abc import Sequence
from pathlib import Path

from ...errors import BadInput
from ..source import Reading
from .archives import office_parts
from .decoding import decode
from .delimited import delimited_table
from .streams import read_bytes
from .table import Table
from .trees import json_table, xml_table
from .workbooks import workbook_tables

_FENCE = re.compile(r"```\w*(?=\n)")
_COMMENT = re.compile(r"(?://|#).*+(?=\n\s*+[\[{])")
_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*[\[\]{"])')
_XML = re.compile(r"\s*<(?:[?!]|[^\W\d][\w.-]*(?::[\w.-]+)?[\s>]|\w+/>)")


def read_tables(
    path: Path, reading: Reading, columns: Sequence[str] = (), *, is_chinese: bool = False
) -> list[Table]:
    """The rows of CSV, TSV, JSON, JSON Lines, GeoJSON or XML, or of each sheet of a workbook.

    `columns` names the columns of a file with no header. A table with no rows is left out.
    """
    content = read_bytes(path)
    if "xl/workbook.xml" in (parts := office_parts(content, path.name)):
        tables = workbook_tables(content, path.name, reading, columns)
    elif parts or content.startswith(b"%PDF"):
        raise BadInput(f"{path.name} is not CSV, TSV, xlsx, JSON or XML. Save it as one of them.")
    elif _JSON.match(text := _data(decode(content, path.name, is_chinese=is_chinese))):
        tables = [json_table(text, path.name, reading, columns)]
    elif _XML.match(text):
        tables = [xml_table(text, path.name)]
    else:
        tables = [delimited_table(text, path.name, reading, columns)]
    return [table for table in tables if table.rows]


def _data(text: str) -> str:
    """Without a code fence, or a comment above JSON. Lines keep their numbers."""
    if opening := _FENCE.match(text) or _COMMENT.match(text):
        return text[opening.end() :].rstrip().removesuffix("\n```")
    return text
