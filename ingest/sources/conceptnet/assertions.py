"""Reads ConceptNet's English assertions from any of the forms in which they are published."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import IO, Any

import orjson

from ....errors import BadInput
from ...files import limits, open_dump, read_tables, read_text
from ...files.parsing import parse_json
from ...source import Reading

_LONGEST_TERM = 1_000
_CHUNK_BYTES = 2**20
_NOT_ENGLISH = "one of its ends is in another language, or is a web address"
_MALFORMED = "it is not a ConceptNet assertion"
_DUMP = re.compile(rb"^(?:\xef\xbb\xbf)?/a/\[[^\t\n]*\t/r/", re.MULTILINE)
_BOTH_ENGLISH = re.compile(rb"\t/c/en/[^\t\n]*\t/c/en/")
_ODD_LINE = re.compile(rb"\n(?!/a/)")
_FOURTH_VERSION = re.compile(r"'(freq|score|rel)': u?'?([-\w.]+)")
_LICENCES = {"cc:by/4.0": "CC BY 4.0", "cc:by-sa/4.0": "CC BY-SA 4.0"}


class Wear(Enum):
    """How much of the contributor's wording a format has lost."""

    NONE = auto()
    ENDINGS = auto()  # Words are in their base forms, and articles are gone.
    SMALL_WORDS = auto()  # So are prepositions.


@dataclass(frozen=True, slots=True)
class Assertion:
    relation: str
    start: str
    """The term, without its language or sense: "guinea pig"."""
    end: str
    weight: float
    start_label: str = ""
    """The contributor's words, where they are known: "a guinea pig"."""
    end_label: str = ""
    sentence: str = ""
    licence: str | None = None
    is_noun: bool | None = None
    """Whether the start is a noun, where its address says."""
    wear: Wear = Wear.NONE

    def __post_init__(self) -> None:
        if not math.isfinite(self.weight):
            raise ValueError(self.weight)
        texts = (self.relation, self.start, self.end, self.start_label, self.end_label)
        if max(map(len, texts)) > _LONGEST_TERM:
            raise ValueError(self.start)

    def __str__(self) -> str:
        return self.sentence or f"{self.start} {self.relation} {self.end}"


def read_assertions(path: Path, reading: Reading) -> Iterator[Assertion]:
    """The format is known by the content: a dump, a page from the API, or a table."""
    with open_dump(path) as stream:
        head = stream.read(2**16)
        if _DUMP.search(head):
            yield from _dump(head.removeprefix(b"\xef\xbb\xbf"), stream, path.name, reading)
            return
    if head.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{"):
        yield from _api_page(path, reading)
        return
    for table in read_tables(path, reading, columns="12345"):
        for row in table.rows:
            yield from _checked([row[column] for column in "12345"], row.place, reading)


def _dump(head: bytes, stream: IO[bytes], name: str, reading: Reading) -> Iterator[Assertion]:
    """Nine rows in ten are in other languages, so a search finds the rest, a chunk at a time."""
    lines_before = 0
    while chunk := head + stream.read(_CHUNK_BYTES):
        head, rest = b"", stream.readline(limits.DUMP_LINE.size + 1)
        if len(rest) > limits.DUMP_LINE.size:
            number = lines_before + chunk.count(b"\n") + 1
            raise limits.DUMP_LINE.refusal(f"{name}, line {number}")
        chunk = b"".join([b"\n", chunk, rest]).removesuffix(b"\n")
        starts = {chunk.rfind(b"\n", 0, found.start()) for found in _BOTH_ENGLISH.finditer(chunk)}
        starts.update(found.start() for found in _ODD_LINE.finditer(chunk))
        number, counted = lines_before, 0
        for start in sorted(starts):
            number, counted = number + chunk.count(b"\n", counted, start + 1), start + 1
            end = chunk.find(b"\n", counted)
            line = chunk[counted : end if end >= 0 else None].decode(errors="replace").strip()
            if line:
                yield from _checked(line.split("\t"), f"{name}, line {number}", reading)
        number += chunk.count(b"\n", counted)
        if others := number - lines_before - len(starts):
            reading.skip(_NOT_ENGLISH, count=others)
        lines_before = number


def _checked(cells: list[str], place: str, reading: Reading) -> Iterator[Assertion]:
    try:
        assertion = _row(*cells)
    except (ValueError, LookupError, TypeError, AttributeError):
        reading.skip(_MALFORMED, place)
        return
    if assertion:
        yield assertion
    else:
        reading.skip(_NOT_ENGLISH)


def _row(
    first: str, second: str, third: str, fourth: str = "", fifth: str = ""
) -> Assertion | None:
    if first.startswith("/a/"):
        return _edge(second, third, fourth, orjson.loads(fifth))
    if fields := dict(_FOURTH_VERSION.findall(third)):
        relation = ("Not" if float(fields["freq"]) < 0 else "") + fields["rel"]
        # ConceptNet 5 gives a lone contributor 1, but this table's are mostly from a game.
        return Assertion(relation, first, second, float(fields["score"]) - 1, wear=Wear.SMALL_WORDS)
    if not (re.fullmatch(r"(?:/r/)?[A-Za-z]+", first) and second and third):
        raise ValueError(first)
    start, end = (" ".join(term.lower().split()) for term in (second, third))
    return Assertion(first, start, end, float(fourth.replace(",", ".")), wear=Wear.ENDINGS)


def _edge(relation: str, start: str, end: str, edge: dict[str, Any]) -> Assertion | None:
    if not (start.startswith("/c/en/") and end.startswith("/c/en/")):
        return None
    start_term, *sense = start.removeprefix("/c/en/").replace("_", " ").split("/")
    surface = edge.get("surfaceText") or ""
    labels = re.findall(r"\[\[([^\[\]]*)\]\]", surface)[:: -1 if surface.startswith("*") else 1]
    start_label, end_label = labels if len(labels) == 2 else ("", "")
    return Assertion(
        relation=relation.removeprefix("/r/"),
        start=start_term,
        end=end.split("/")[3].replace("_", " "),
        weight=float(edge.get("weight", 1)),
        start_label=(edge.get("surfaceStart") or start_label).strip(),
        end_label=(edge.get("surfaceEnd") or end_label).strip(),
        sentence=re.sub(r"^\*|\[\[|\]\]", "", surface),
        licence=_LICENCES.get(edge.get("license", "")),
        is_noun=sense[0] == "n" if sense else None,
    )


def _api_page(path: Path, reading: Reading) -> Iterator[Assertion]:
    page = parse_json(read_text(path), path.name)
    if not isinstance(page.get("edges"), list):
        raise BadInput(f"{path.name} has no `edges`, so it is not a page from ConceptNet's API.")
    for number, edge in enumerate(page["edges"], 1):
        try:
            relation, start, end = (edge[part]["@id"] for part in ("rel", "start", "end"))
            labels = {f"surface{end.title()}": edge[end].get("label") for end in ("start", "end")}
            assertion = _edge(relation, start, end, edge | labels)
        except (ValueError, KeyError, TypeError, AttributeError):
            reading.skip(_MALFORMED, f"{path.name}, edge {number}")
            continue
        if assertion:
            yield assertion
        else:
            reading.skip(_NOT_ENGLISH)
