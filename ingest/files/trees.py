"""Tables that are trees: JSON, JSON Lines, GeoJSON and XML. A nested field is named by its path."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any
from xml.etree.ElementTree import Element

from ...errors import BadInput
from ..source import Reading
from . import limits
from .grids import cell_text, grid_table
from .parsing import check_json_size, parse_xml
from .table import LONGEST_HEADING, Row, Table

Field = tuple[str, str]

_WRAPPERS = {"data", "items", "results", "records", "rows", "features", "objects", "bindings"}
_NAMES = {"id", "title", "name", "label", "term"}
_JSON_LINES = re.compile(r"\s*+[{\[].*[}\]][^\S\n]*+\n\s*+[{\[]|\s*+\{.*+\n\{")
_JSON = json.JSONDecoder(strict=False, parse_constant=lambda _: None)


def json_table(text: str, name: str, reading: Reading, columns: Sequence[str]) -> Table:
    check_json_size(text, name)
    try:
        items = _json_items(text, name, reading)
        if items and all(isinstance(item, list) for _, item in items):
            lines = [(place, [_json_cell(value, place) for value in row]) for place, row in items]
            return grid_table(lines, name, reading, columns)
    except RecursionError:
        raise limits.NESTING.refusal(name) from None
    records = []
    for place, item in items:
        if not isinstance(item, dict):
            reading.skip("it is not an object with fields", place)
        elif item.get("type") == "Feature" and isinstance(item.get("properties"), dict):
            records.append(
                (place, _json_fields({"id": item.get("id"), **item["properties"]}, place))
            )
        else:
            records.append((place, _json_fields(item, place)))
    return _table(name, records)


def xml_table(text: str, name: str) -> Table:
    records = _xml_records(parse_xml(text, name))
    limits.ROWS.check(len(records), name)
    numbered = enumerate(records, 1)
    return _table(name, ((f"{name}, record {n}", _xml_fields(record)) for n, record in numbered))


def _table(name: str, records: Iterable[tuple[str, Iterable[Field]]]) -> Table:
    columns: dict[str, None] = {}
    rows = []
    for place, fields in records:
        cells: dict[str, list[str]] = {}
        for column, value in fields:
            columns[column] = None
            if value:
                cells.setdefault(column, []).append(value)
        limits.COLUMNS.check(len(columns), name)
        if cells:
            rows.append(Row(place, {column: tuple(values) for column, values in cells.items()}))
    return Table(name, tuple(columns), rows)


def _json_items(text: str, name: str, reading: Reading) -> list[tuple[str, Any]]:
    try:
        document = _JSON.decode(text)
    except ValueError as error:
        if not _JSON_LINES.match(text):
            raise BadInput(f"{name} is not valid JSON: {error}.") from error
        return list(_json_lines(text, name, reading))
    items = _unwrapped(document)
    limits.ROWS.check(len(items), name)
    return [(f"{name}, item {n}", item) for n, item in enumerate(items, 1)]


def _json_lines(text: str, name: str, reading: Reading) -> Iterator[tuple[str, Any]]:
    limits.ROWS.check(text.count("\n"), name)
    for number, line in enumerate(text.split("\n"), 1):
        if line := line.lstrip("\ufeff").strip():
            try:
                yield f"{name}, line {number}", _JSON.decode(line)
            except ValueError:
                reading.skip("it is not valid JSON", f"{name}, line {number}")


def _unwrapped(document: Any) -> list[Any]:
    """The records of a document, which a service often wraps beside its paging details."""
    if isinstance(document, list):
        return document
    nested = {key: value for key, value in document.items() if isinstance(value, dict | list)}
    named = any(key.lower() in _NAMES for key in document)
    lists = [v for v in nested.values() if isinstance(v, list) and v and isinstance(v[0], dict)]
    for key, value in nested.items():
        if key.lower() in _WRAPPERS and (not named or any(value is found for found in lists)):
            return _unwrapped(value)
    if lists and (not named or (len(nested) == 1 and len(document) < 5)):
        return max(lists, key=len)
    if not named and all(isinstance(value, dict) for value in document.values()):
        return [{"key": key, **value} for key, value in document.items()]
    if not named and all(
        isinstance(text, str) and text.count(" ") > 3 for text in document.values()
    ):
        return [{"name": name, "text": text} for name, text in document.items()]
    return [document]


def _json_fields(value: Any, place: str, path: str = "", depth: int = 0) -> Iterator[Field]:
    if isinstance(value, dict):
        limits.NESTING.check(depth + 1, place)
        for key, inner in value.items():
            yield from _json_fields(inner, place, _step(path, cell_text(key)), depth + 1)
    elif isinstance(value, list):
        limits.NESTING.check(depth + 1, place)
        for inner in value:
            yield from _json_fields(inner, place, path, depth + 1)
    else:
        yield path, cell_text(value)


def _json_cell(value: Any, place: str) -> str:
    return "; ".join(text for _, text in _json_fields(value, place, depth=1) if text)


def _xml_records(root: Element) -> list[Element]:
    """The shallowest element that repeats and has fields; failing that, the only one."""
    level, only = [root], root
    for _ in range(limits.NESTING.most):
        level = [child for parent in level for child in parent if len(child) or child.attrib]
        for tag, count in Counter(child.tag for child in level).most_common(1):
            if count > 1:
                return [child for child in level if child.tag == tag]
        if len(only) == 1 and len(only[0]):
            only = only[0]
            if any(_local(field.tag).lower() in _NAMES for field in only if not len(field)):
                break
    return [only]


def _xml_fields(element: Element, path: str = "") -> Iterator[Field]:
    has_own_text = any((part or "").strip() for part in (element.text, *(c.tail for c in element)))
    if path and (has_own_text or not len(element)):
        yield path, "".join(element.itertext()).strip()
    else:
        for child in element:
            yield from _xml_fields(child, _step(path, _local(child.tag)))
    for attribute, value in element.attrib.items():
        yield _step(path, _local(attribute)), value.strip()


def _local(tag: str) -> str:
    return tag[tag.rfind("}") + 1 :]


def _step(path: str, name: str) -> str:
    return (f"{path}.{name}" if path else name)[:LONGEST_HEADING]
