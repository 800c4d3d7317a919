"""Checks that input past each limit in docs/limits.md is refused quickly and in little memory.

    python benchmarks/past_limits.py [WORD...]

Each case runs in a process of its own, which is ended if it and its children pass either cap. A
case passes if it ends with the expected message. WORDs choose cases by name.
"""

import asyncio
import bz2
import gzip
import io
import os
import re
import subprocess
import sys
import tempfile
import time
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain, repeat
from pathlib import Path
from typing import NamedTuple

import psutil

from riddlegraph.errors import RiddlegraphError

MAX_SECONDS, MAX_MEGABYTES = 30, 1_500
MB = 2**20
Chunks = Iterable[bytes]


class Case(NamedTuple):
    reader: str
    """A source, "restore", "graphql" or "upload"."""
    content: Callable[[], bytes]
    message: str


def packed(head: bytes, filler: bytes, megabytes: int, pack: Callable = gzip.compress) -> bytes:
    """Compressed members may follow each other, so one is made and then repeated."""
    return pack(head) + pack(filler * (MB // len(filler))) * megabytes


def office(kind: str, part: str, chunks: Callable[[bytes], Chunks]) -> bytes:
    """An empty Office file, with one part rewritten."""
    import docx
    import openpyxl
    import pptx

    file = {"docx": docx.Document, "xlsx": openpyxl.Workbook, "pptx": pptx.Presentation}[kind]()
    for _ in range(1_001 if part == "slides" else 0):
        file.slides.add_slide(file.slide_layouts[6])
    file.save(empty := io.BytesIO())
    source, result = zipfile.ZipFile(empty), io.BytesIO()
    with zipfile.ZipFile(result, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name in source.namelist():
            with archive.open(name, "w") as stream:
                stream.writelines(
                    chunks(source.read(name)) if name == part else [source.read(name)]
                )
    return result.getvalue()


def word(body: Chunks) -> bytes:
    def chunks(xml: bytes) -> Chunks:
        head, tag, tail = xml.partition(b"<w:body>")
        return chain([head, tag], body, [tail])

    return office("docx", "word/document.xml", chunks)


def sheet(rows: Chunks) -> bytes:
    head = b'<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">'
    xml = chain([head, b"<sheetData>"], rows, [b"</sheetData></worksheet>"])
    return office("xlsx", "xl/worksheets/sheet1.xml", lambda _: xml)


def pdf(stream: Chunks, pages: int = 1, forms: int = 0) -> bytes:
    """Each page draws the stream, or a form that draws another ten times, `forms` deep."""

    def drawing(chunks: Chunks, entries: bytes = b"") -> bytes:
        deflate = zlib.compressobj(1)
        data = b"".join([*map(deflate.compress, chunks), deflate.flush()])
        head = b"<</Filter/FlateDecode/Length %d%b>>" % (len(data), entries)
        return head + b"stream\n" + data + b"\nendstream"

    form = b"/Subtype/Form/BBox[0 0 9 9]"
    drawings = [drawing([b"/X%d Do " % (n + 1) * 10], form) for n in range(forms)]
    drawings.append(drawing(stream, form))
    names = b"".join(b"/X%d %d 0 R" % (n, n + 3) for n in range(len(drawings)))
    font = b"/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>"
    kids = b" ".join(b"%d 0 R" % (n + 3 + len(drawings)) for n in range(pages))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Count %d/Kids[%b]/MediaBox[0 0 600 800]/Resources<<%b/XObject<<%b>>>>>>"
        % (pages, kids, font, names),
        *drawings,
        *[b"<</Type/Page/Parent 2 0 R/Contents 3 0 R>>"] * pages,
    ]
    body = b"".join(b"%d 0 obj\n%b\nendobj\n" % pair for pair in enumerate(objects, 1))
    return b"%PDF-1.4\n" + body + b"trailer\n<</Root 1 0 R>>\n%%EOF"


def numbered(pattern: bytes, count: int) -> Iterator[bytes]:
    return (pattern.replace(b"#", b"%d" % number) for number in range(count))


def joined(pattern: bytes, count: int) -> bytes:
    return b"".join(numbered(pattern, count))


def query(text: str, variables: str = "{}") -> Callable[[], bytes]:
    return lambda: (
        b'{"query": "%b", "variables": %b}'
        % (
            text.replace('"', '\\"').encode(),
            variables.encode(),
        )
    )


LAUGHS = b'<!DOCTYPE r [<!ENTITY e0 "ha">%b]>' % b"".join(
    b'<!ENTITY e%d "%b">' % (n + 1, b"&e%d;" % n * 10) for n in range(9)
)
RDF = b'<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">%b</rdf:RDF>'
PREFIX = b"@prefix : <http://dbpedia.org/ontology/> .\n"
TRIPLE = b'<http://dbpedia.org/resource/R#> <http://dbpedia.org/ontology/abstract> "%b"@en .\n'
EDGE = b"/a/[/r/IsA/,/c/fr/chat/,/c/fr/animal/]\t/r/IsA\t/c/fr/chat\t/c/fr/animal\t{}\n"
BACKUP = b"\xb2riddlegraph backup"
CELL = b'<row><c r="%b1"><v>1</v></c></row>'
FRAGMENTS = "".join(f"fragment F{n} on Query {{ ...F{n + 1} ...F{n + 1} }} " for n in range(60))
NEIGHBOURS = "neighbours { concept { " * 4 + "name" + " } }" * 4
UNPACKED, NESTED, ENTITIES = "512 MB once unpacked", "100 levels", "declares XML entities"

CASES = {
    "large.csv.gz": Case("abstracts", lambda: packed(b"", b"a", 10_000), UNPACKED),
    "large.csv.bz2": Case("table", lambda: packed(b"", b"a", 10_000, bz2.compress), UNPACKED),
    "large.xlsx": Case("museum", lambda: sheet(repeat(b" " * MB, 513)), UNPACKED),
    "large.docx": Case("document", lambda: word(repeat(b" " * MB, 513)), UNPACKED),
    "large.html.gz": Case("document", lambda: packed(b"<html>", b"a", 500), "64 MB"),
    "rows.csv.gz": Case("abstracts", lambda: packed(b"", b"a,b\n", 90), "2,000,000 rows"),
    "rows.jsonl.gz": Case("abstracts", lambda: packed(b"", b'{"a":1}\n', 90), "2,000,000 rows"),
    "rows.json": Case("abstracts", lambda: b"[" + b"{}," * 3 * MB + b"{}]", "2,000,000 rows"),
    "cells.csv.gz": Case("table", lambda: packed(b"", b"a,", 500), "50,000,000 cells"),
    "cells.json.gz": Case("table", lambda: packed(b"[", b"[],", 500), "50,000,000 cells"),
    "cells.xml.gz": Case("table", lambda: packed(b"<a>", b"<b/>", 500), "50,000,000 cells"),
    "columns.csv": Case("table", lambda: b"a," * 5 * MB, "line 1 has more than 5,000 columns"),
    "columns.jsonl": Case("table", lambda: joined(b'{"c#":1}\n', 500_000), "5,000 columns"),
    "far-row.xlsx": Case(
        "table", lambda: sheet([b'<row r="4000000000"><c><v>1</v></c></row>']), "2,000,000 rows"
    ),
    "far-column.xlsx": Case("table", lambda: sheet([CELL % b"XFD"]), "row 1 .* 5,000 columns"),
    "sparse.xlsx": Case("table", lambda: sheet([CELL % b"GAA" * MB]), "row .* 50,000,000 cells"),
    "long-text.csv.gz": Case(
        "abstracts",
        lambda: packed(b"name,text\nEmu,", b"An emu runs. ", 50),
        "200,000 characters.*Emu",
    ),
    "long-name.csv": Case(
        "abstracts", lambda: b"name,text\n" + b"Emu" * MB + b",It runs.", "500 characters.*Emu"
    ),
    "deep.json": Case("abstracts", lambda: b"[" * MB + b"]" * MB, NESTED),
    "deep.xml": Case("museum", lambda: b"<a>" * MB + b"</a>" * MB, NESTED),
    "deep.html": Case("document", lambda: b"<div>" * MB, "500 levels"),
    "deep.md": Case("document", lambda: b"> " * 50_000 + b"a", f"line 1 .* {NESTED}"),
    "deep.docx": Case("document", lambda: word([b"<w:sdt>" * MB, b"</w:sdt>" * MB]), "256 levels"),
    "deep.ttl": Case("dbpedia", lambda: PREFIX + b":a :b " + b"[ :b " * MB, NESTED),
    "deep.rdf": Case("dbpedia", lambda: RDF % (b"<a>" * MB + b"</a>" * MB), NESTED),
    "deep-edges.json": Case("conceptnet", lambda: b'{"edges":' + b"[" * MB, NESTED),
    "deep-pages.json": Case("wikipedia", lambda: b'{"query":' + b"[" * MB, NESTED),
    "entities.xml": Case("museum", lambda: LAUGHS + b"<r>&e9;</r>", ENTITIES),
    "entities.rdf": Case("dbpedia", lambda: LAUGHS + RDF % b"&e9;", ENTITIES),
    "entities.xlsx": Case(
        "table", lambda: office("xlsx", "xl/workbook.xml", lambda _: [LAUGHS]), ENTITIES
    ),
    "entities.docx": Case(
        "document", lambda: office("docx", "word/styles.xml", lambda _: [LAUGHS]), ENTITIES
    ),
    "entities.pptx": Case(
        "document", lambda: office("pptx", "ppt/presentation.xml", lambda _: [LAUGHS]), ENTITIES
    ),
    "long.txt": Case("document", lambda: b"Emus run. " * 3 * MB, "2,000,000 characters"),
    "long.html": Case("document", lambda: b"<p>" + b"Emus run. " * 3 * MB, "2,000,000 characters"),
    "lines.txt": Case("document", lambda: b"a\n" * 500_000, "100,000 lines"),
    "paragraphs.html": Case("document", lambda: b"<p>a" * MB, "100,000 lines or paragraphs"),
    "paragraphs.docx": Case("document", lambda: word([b"<w:p/>" * MB]), "100,000 lines or para"),
    "tags.html": Case("document", lambda: b"<br>" * 10 * MB, "5,000,000 tags"),
    "tags.docx": Case("document", lambda: word(repeat(b"<w:p/>" * MB, 50)), "5,000,000 tags"),
    "marks.md": Case("document", lambda: b"[" * MB, "200,000 marks"),
    "slides.pptx": Case("document", lambda: office("pptx", "slides", list), "1,000 pages"),
    "pages.pdf": Case("document", lambda: pdf([], pages=5_000), "1,000 pages"),
    "stream.pdf": Case("document", lambda: pdf(repeat(b" " * MB, 2_000)), "page 1 .* 1,000 MB"),
    "forms.pdf": Case("document", lambda: pdf([b"q Q"], forms=12), "15 seconds .* page 1"),
    "pieces.pdf": Case(
        "document",
        lambda: pdf([b"BT /F 9 Tf ", b"0 -30 Td (a) Tj " * 5_001, b"ET"]),
        "page 1 .* 5,000 pieces",
    ),
    "line.nt.gz": Case("dbpedia", lambda: packed(TRIPLE % b"", b"a", 15), "line 2 .* 4 MB"),
    "line.csv.gz": Case("conceptnet", lambda: packed(EDGE, b"a", 15), "line 2 .* 4 MB"),
    "ratio.nt.bz2": Case(
        "dbpedia", lambda: packed(TRIPLE % b"", b"\n", 100_000, bz2.compress), "200 times"
    ),
    "ratio.csv.gz": Case("conceptnet", lambda: packed(EDGE, b"\n", 10_000), "200 times"),
    "whole.ttl": Case("dbpedia", lambda: PREFIX + b":a :b :c ." * 20 * MB, "128 MB"),
    "prefix.ttl": Case(
        "dbpedia",
        lambda: b"@prefix : <http://a/%b> .\n" % (b"a" * 50_000) + joined(b":a :b :c# .\n", MB),
        "512 MB of statements",
    ),
    "resources.nt": Case("dbpedia", lambda: joined(TRIPLE % b"a", 300_000), "200,000 resources"),
    "statements.nt": Case("dbpedia", lambda: joined(TRIPLE % (b"a" * 30_000), 9_000), "256 MB"),
    "ids-lines.txt.gz": Case("characters", lambda: packed(b"", b"a\n", 500), "1,000,000 lines"),
    "ids-deep.txt": Case(
        "characters", lambda: f"明\t{'⿰日' * MB}月\n好\t⿰女子".encode(), "100 symbols.*line 1"
    ),
    "ids-cycle.txt": Case(
        "characters", lambda: "明\t⿰朋朋\n朋\t⿰明明\n好\t⿰女子".encode(), "itself.*明"
    ),
    "decomp-cycle.txt": Case(
        "characters",
        lambda: f"明:a(10000,月)\n10000:a({'10000,' * 40}日)\n好:a(女,子)".encode(),
        "never ends.*line 1",
    ),
    "large.backup": Case(
        "restore", lambda: packed(BACKUP + b"\xc6\xff\xff\xff\xff", b"a", 10_000), "more than"
    ),
    "list.backup": Case(
        "restore", lambda: packed(BACKUP + b"\xdd\x7f\xff\xff\xff", b"\x90", 10_000), "more than"
    ),
    "upload": Case("upload", bytes, "500,000,000 bytes"),
    "body": Case("graphql", query("{ ping }" + " " * 50 * MB), "1,000,000 bytes"),
    "query-length": Case("graphql", query("{ ping }" + " " * 900_000), "50,000 characters"),
    "query-tokens": Case("graphql", query("{" + "ping " * 9_000 + "}"), "1000 tokens"),
    "query-aliases": Case(
        "graphql", query("{" + " ".join(f"a{n}: ping" for n in range(300)) + "}"), "Allowed: 30"
    ),
    "query-depth": Case("graphql", query("{a" * 300 + "}" * 300), "depth|nest"),
    "query-fragments": Case(
        "graphql",
        query(f"{{ ...F0 }} {FRAGMENTS} fragment F60 on Query {{ a: ping }}"),
        "Allowed: 30",
    ),
    "query-list": Case(
        "graphql",
        query(
            'query($x: [ID!]) { riddles(collection: "demo", exclude: $x) { requested } }',
            '{"x": [' + "1," * 400_000 + "1]}",
        ),
        "5,000 entries",
    ),
    "query-count": Case(
        "graphql", query('{ riddles(collection: "demo", count: 9999999) { requested } }'), "1,000"
    ),
    "query-cost": Case(
        "graphql",
        query(f'{{ concepts(collection: "demo") {{ concepts {{ {NEIGHBOURS} }} }} }}'),
        "100,000 objects",
    ),
}
NEED_A_GRAPH = ("restore", "graphql", "upload")


async def post(path: Path, *, is_upload: bool) -> str:
    import httpx

    from riddlegraph.api.app import create_app
    from riddlegraph.api.options import ServerOptions
    from riddlegraph.engine import Store

    async def endless_file():  # noqa: ANN202
        yield b'--x\r\nContent-Disposition: form-data; name="0"; filename="a.csv"\r\n\r\n'
        while True:
            yield b"a" * MB

    address = "http://127.0.0.1"
    app = create_app(Store(), ServerOptions(token="token", base_url=address, host="127.0.0.1"))
    kind = "multipart/form-data; boundary=x" if is_upload else "application/json"
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app)) as client:
        reply = await client.post(
            f"{address}/graphql",
            content=endless_file() if is_upload else path.read_bytes(),
            headers={"Authorization": "Bearer token", "Content-Type": kind},
        )
    error = reply.json()["errors"][0]
    return f"{path.name}: {error['extensions']['code']}: {error['message']}"


def attempt(path: Path) -> str:
    """What the user is told: the refusal, or what was skipped."""
    reader = CASES[path.name].reader
    if reader in ("graphql", "upload"):
        return asyncio.run(post(path, is_upload=reader == "upload"))
    if reader == "restore":
        from riddlegraph.engine import Store
        from riddlegraph.engine.backup import restore

        restore(Store(), path)
        return "It was restored."
    from riddlegraph.ingest.gathering import gather
    from riddlegraph.ingest.source import Reading, source_class

    [source_input] = source_class(reader)().inputs([path])
    gather(source_input, reading := Reading())
    skips = (f"{o.reason} ({', '.join(o.examples):.40})" for o in reading.omissions.values())
    return f"{path.name}: skipped: {'; '.join(skips)}"


def watched(path: Path) -> tuple[str, float, float]:
    """The message, the processor seconds and the peak megabytes of one attempt."""
    with tempfile.TemporaryFile() as output:
        command = [sys.executable, "-X", "utf8", __file__, "--attempt", path]
        child = psutil.Popen(command, stdout=output, stderr=subprocess.STDOUT)
        seconds, megabytes = {0: 0.0}, 0.0
        while child.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = [child, *child.children(recursive=True)]
                seconds |= {p.pid: sum(p.cpu_times()[:2]) for p in family}
                megabytes = max(megabytes, sum(p.memory_info().rss for p in family) / MB)
                if sum(seconds.values()) > MAX_SECONDS or megabytes > MAX_MEGABYTES:
                    for process in family:
                        process.kill()
                    child.wait()
                    return "It was ended at a cap.", sum(seconds.values()), megabytes
            time.sleep(0.05)
        output.seek(0)
        last = output.read().decode().strip().rpartition("\n")[2]
    return "A crash." * bool(child.returncode) + last, sum(seconds.values()), megabytes


def main(words: list[str]) -> int:
    chosen = {n: case for n, case in CASES.items() if not words or any(w in n for w in words)}
    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        os.environ["RIDDLEGRAPH_HOME"] = folder
        for name in [name for name in os.environ if name.startswith("NEO4J_")]:
            del os.environ[name]
        riddlegraph = Path(sys.executable).with_name("riddlegraph")
        try:
            if any(case.reader in NEED_A_GRAPH for case in chosen.values()):
                subprocess.run([riddlegraph, "demo"], capture_output=True, check=True)
            print(f"Caps: {MAX_SECONDS} s of processor time and {MAX_MEGABYTES:,} MB.")
            for name, case in chosen.items():
                (path := Path(folder, name)).write_bytes(case.content())
                message, seconds, megabytes = watched(path)
                path.unlink()
                message = message.replace(folder + os.sep, "")
                passes = message.startswith(name) and re.search(case.message, message)
                failures += not passes
                verdict = "ok" if passes else "FAILED"
                print(f"{verdict:6} {name:17} {seconds:5.1f} s {megabytes:5.0f} MB  {message:.130}")
        finally:
            subprocess.run([riddlegraph, "stop"], capture_output=True, check=True)
    print(f"{len(chosen) - failures} passed, {failures} failed")
    return bool(failures)


if __name__ == "__main__":
    if sys.argv[1:2] != ["--attempt"]:
        sys.exit(main(sys.argv[1:]))
    try:
        print(attempt(Path(sys.argv[2])))
    except RiddlegraphError as error:
        print(error)
