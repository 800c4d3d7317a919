"""Reads statements from the files that DBpedia publishes and that its endpoint returns."""

import io
import logging
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any, NamedTuple

import rdflib
import rdflib.exceptions
from ftfy.fixes import fix_surrogates
from rdflib.plugins.parsers.ntriples import W3CNTriplesParser
from rdflib.query import Result
from rdflib.util import from_n3

from ....errors import BadInput, RiddlegraphError
from ...files import limits, open_dump, read_tables, read_text
from ...files.parsing import parse_json, parse_xml
from ...source import Reading

ONTOLOGY = "http://dbpedia.org/ontology/"

_UNUSED = "its property makes no clue"
_ROW_LIMIT = 10_000
_LINE = re.compile(r"^[ \t]*(?:<\w+:/[^>\n]*>|_:\S+)[ \t]+<(\w+:/[^>\n]*)>\s", re.MULTILINE)
_TURTLE = re.compile(
    r"^[ \t]*+(?:@prefix|@base|prefix |base )|[;,][ \t\r]*+\n\s++<", re.MULTILINE | re.IGNORECASE
)
_ADDRESS = re.compile(r"https?://\S+", re.IGNORECASE)
_VARIABLES = {"birth": "birthDate", "death": "deathDate", "name": "label", "text": "abstract"}

# rdflib logs a traceback for each date that Python cannot hold, such as a year BC.
logging.getLogger("rdflib.term").setLevel(logging.ERROR)


class Statement(NamedTuple):
    subject: str
    predicate: str
    value: str
    is_resource: bool = False
    language: str = ""

    @property
    def size(self) -> int:
        return len(self.subject) + len(self.predicate) + len(self.value)


def read_statements(
    path: Path, reading: Reading, is_wanted: Callable[[str], bool]
) -> Iterator[Statement]:
    """The statements whose predicate `is_wanted`. The format is known by the content."""
    with open_dump(path) as stream:
        head = stream.read(2**16).decode(errors="replace").lstrip("\ufeff")
    has_lines = "\n" in head or "\r" not in head  # Old Mac line ends are read with the whole.
    if has_lines and _LINE.search(head) and not (_TURTLE.search(head) or head.startswith("?")):
        with open_dump(path) as stream:
            yield from _lines(stream, path.name, reading, is_wanted)
        return
    for statement in _document(path, reading):
        if is_wanted(statement.predicate):
            yield statement
        else:
            reading.skip(_UNUSED)


def from_json(subject: str, predicate: str, term: dict[str, Any]) -> Statement:
    """`term` is as RDF/JSON or SPARQL's JSON results write it."""
    language = term.get("lang") or term.get("xml:lang") or ""
    return Statement(subject, predicate, str(term["value"]), term["type"] == "uri", str(language))


def _lines(
    stream: IO[bytes], name: str, reading: Reading, is_wanted: Callable[[str], bool]
) -> Iterator[Statement]:
    """A line at a time, because one bad line would end a parse of the whole."""
    sink = _Sink()
    parser = W3CNTriplesParser(sink)  # pyright: ignore[reportArgumentType]
    longest = limits.DUMP_LINE.size
    for number, raw in enumerate(iter(lambda: stream.readline(longest + 1), b""), 1):
        if len(raw) > longest:
            raise limits.DUMP_LINE.refusal(f"{name}, line {number}")
        try:
            line = raw.decode("utf-8-sig").strip()
            if not line or line.startswith("#"):
                continue
            opening = _LINE.match(line)
            if opening and not is_wanted(opening[1]):  # Most lines need no parsing.
                reading.skip(_UNUSED)
                continue
            parser.line = _without_graph(line, opening.end() if opening else 0)
            parser.parseline()
        except (ValueError, OverflowError, rdflib.exceptions.Error):
            reading.skip("the line is not valid N-Triples or N-Quads", f"{name}, line {number}")
            continue
        if is_wanted(sink.statement.predicate):
            yield sink.statement
        else:
            reading.skip(_UNUSED)


def _without_graph(line: str, object_start: int) -> str:
    """A quad's fourth term is the page that it came from."""
    last = line.rfind("<")
    is_quad = last > object_start and line[object_start:last].strip() and line[last - 1].isspace()
    return line[:last] + "." if is_quad and re.fullmatch(r'<[^<>"\s]*>\s*\.', line[last:]) else line


class _Sink:
    statement: Statement

    def triple(self, subject: Any, predicate: Any, value: Any) -> None:
        self.statement = _statement(subject, predicate, value)


def _statement(subject: Any, predicate: Any, value: Any) -> Statement:
    is_resource = not isinstance(value, rdflib.Literal)
    language = "" if is_resource else value.language or ""
    return Statement(_whole(subject), _whole(predicate), _whole(value), is_resource, language)


def _whole(term: Any) -> str:
    """Old dumps escape a rare character as two halves, and a half alone cannot be stored."""
    text = str(term)
    return text if text.isascii() else fix_surrogates(text)


def _document(path: Path, reading: Reading) -> list[Statement]:
    text = read_text(path, limit=limits.RDF_DOCUMENT).lstrip()
    if not re.match(r"(?:#.*\s*)*+(?:[{?<@]|_:|(?:prefix|base)\s.*<|\Z)", text, re.IGNORECASE):
        return _table(path, reading)
    try:
        if text.startswith("{"):
            return _json(text, path.name, reading)
        if text.startswith("?"):
            return _tab_separated(text, path.name, reading)
        format = "turtle"
        if re.match(r"<(?:[?!]|[\w.-]+(?::\w+)?\s)", text):
            # This refuses entities and deep nesting, before rdflib sees them.
            if parse_xml(text, path.name).tag.endswith("}sparql"):
                return _results(text, "xml", path.name, reading)
            format = "xml"
        (graph := _Statements(path.name)).parse(data=text, format=format)
        return list(graph.found)
    except RiddlegraphError:
        raise
    except RecursionError:
        raise limits.NESTING.refusal(path.name) from None
    except Exception as error:  # Each of rdflib's parsers has exceptions of its own.
        cause = " ".join(str(error).split())[:200]
        raise BadInput(
            f"{path.name} cannot be read as RDF or as SPARQL results: {cause}"
        ) from error


class _Statements(rdflib.Graph):
    """Keeps what a parser adds, with no indexes. A short prefix can stand for a long address."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.found: dict[Statement, None] = {}
        self._name, self._size = name, 0

    def add(self, triple: Any) -> Any:
        self.found[statement := _statement(*triple)] = None
        self._size += statement.size
        limits.RDF_STATEMENTS.check(self._size, self._name)
        return self


def _json(text: str, name: str, reading: Reading) -> list[Statement]:
    document = parse_json(text, name)
    if "head" in document:
        return _results(text, "json", name, reading)
    if "@context" in document or "@graph" in document:
        raise BadInput(f"{name} is JSON-LD, which may need the network. Save it as Turtle.")
    return [
        from_json(subject, predicate, term)
        for subject, properties in document.items()
        for predicate, terms in properties.items()
        for term in terms
    ]


def _results(text: str, format: str, name: str, reading: Reading) -> list[Statement]:
    result = Result.parse(io.BytesIO(text.encode()), format=format)
    if result.type == "ASK":
        raise BadInput(f"{name} is the yes or no of an ASK query. It describes nothing.")
    order = result.vars or ()
    rows = [{str(var): row[var] for var in order if row.get(var)} for row in result.bindings]
    return _rows(rows, name, reading)


def _tab_separated(text: str, name: str, reading: Reading) -> list[Statement]:
    """rdflib's own reader of these results fails on the escapes that DBpedia puts in addresses."""
    header, *lines = (line.split("\t") for line in text.split("\n") if line.strip())
    rows = [
        {var.lstrip("?"): from_n3(cell) for var, cell in zip(header, cells, strict=False) if cell}
        for cells in lines
    ]
    return _rows(rows, name, reading)


def _table(path: Path, reading: Reading) -> list[Statement]:
    """CSV results, or abstracts with no header: in each row an address, and the longest cell."""
    rows = []
    for table in read_tables(path, reading):
        has_header = not all(column.startswith("column ") for column in table.columns)
        for row in table.rows:
            cells = {column: cell for column in table.columns if (cell := row[column])}
            if not has_header:
                ordered = sorted(cells.values(), key=lambda c: (not _ADDRESS.fullmatch(c), -len(c)))
                cells = dict(zip(("resource", "abstract"), ordered, strict=False))
            rows.append({column: _term(cell) for column, cell in cells.items()})
    return _rows(rows, path.name, reading)


def _term(cell: str) -> rdflib.URIRef | rdflib.Literal:
    return rdflib.URIRef(cell) if _ADDRESS.fullmatch(cell) else rdflib.Literal(cell)


def _rows(rows: list[dict[str, Any]], name: str, reading: Reading) -> list[Statement]:
    """A row's first address is its subject, and each other variable names a property."""
    if len(rows) == _ROW_LIMIT:
        reading.note(f"{name} has {_ROW_LIMIT:,} rows, the endpoint's limit: it was probably cut.")
    statements = []
    for number, row in enumerate(rows, 1):
        subject = next((var for var, term in row.items() if isinstance(term, rdflib.URIRef)), None)
        if not subject:
            reading.skip("the row has no resource's address", f"{name}, row {number}")
        elif list(row) in (["s", "p", "o"], ["subject", "predicate", "object"]):
            statements.append(_statement(*row.values()))
        else:
            statements += [
                _statement(row[subject], ONTOLOGY + _VARIABLES.get(var.lower(), var), term)
                for var, term in row.items()
                if var != subject
            ]
    if rows and not statements:
        raise BadInput(
            f"{name} has {len(rows):,} rows, but none with both a resource and something about it. "
            "Select ?abstract too, or fetch the resources with --class, --category or --resource."
        )
    return statements
