"""Each limit, set low. benchmarks/past_limits.py tries the real ones, under caps."""

import bz2
import io
import zipfile
from dataclasses import replace
from pathlib import Path

import docx
import openpyxl
import pytest
from pypdf import PdfWriter

from riddlegraph.errors import BadInput, LimitExceeded
from riddlegraph.ingest.files import limits, open_dump, read_bytes, read_tables
from riddlegraph.ingest.files.documents import confinement, read_blocks
from riddlegraph.ingest.source import EXAMPLES_KEPT, Reading
from riddlegraph.ingest.sources.characters.formats import read_dictionary
from riddlegraph.ingest.sources.dbpedia import DBpedia

TRIPLE = '<http://dbpedia.org/resource/R{}> <http://dbpedia.org/ontology/abstract> "An emu." .\n'


def saved(file):
    file.save(content := io.BytesIO())
    return content.getvalue()


def workbook(*cells):
    book = openpyxl.Workbook()
    for cell in ("A1", "B1", "A2", *cells):
        book.active[cell] = cell
    return saved(book)


def word(paragraphs):
    document = docx.Document()
    for _ in range(paragraphs):
        document.add_paragraph("a")
    return saved(document)


def dbpedia(path, reading):
    return list(DBpedia().read(path, reading))


@pytest.mark.parametrize(
    ("limit", "most", "read", "name", "content"),
    [
        ("FILE", 0, read_tables, "a.xlsx", workbook),
        ("ROWS", 5, read_tables, "a.csv", lambda: "a,b\n" * 6),
        ("ROWS", 5, read_tables, "a.jsonl", lambda: '{"a": 1}\n' * 6),
        ("ROWS", 5, read_tables, "a.xml", lambda: "<a>" + "<b c='1'/>" * 6 + "</a>"),
        ("ROWS", 5, read_tables, "a.xlsx", lambda: workbook("A6")),
        ("COLUMNS", 2, read_tables, "a.csv", lambda: "a,b,c\n1,2,3"),
        ("COLUMNS", 2, read_tables, "a.json", lambda: '[{"a": 1}, {"b": 1}, {"c": 1}]'),
        ("CELLS", 20, read_tables, "a.xlsx", lambda: workbook("Z2")),
        ("NESTING", 3, read_blocks, "a.md", lambda: "> > > > a"),
        ("HTML_NESTING", 5, read_blocks, "a.html", lambda: "<div>" * 5 + "a"),
        ("CHARACTERS", 5, read_blocks, "a.html", lambda: "<p>abc<p>abc"),
        ("PARAGRAPHS", 5, read_blocks, "a.docx", lambda: word(6)),
        ("TAGS", 100, read_blocks, "a.docx", lambda: word(1)),
        ("RESOURCES", 2, dbpedia, "a.nt", lambda: "".join(map(TRIPLE.format, range(3)))),
        ("STATEMENTS", 0, dbpedia, "a.nt", lambda: TRIPLE.format(0)),
    ],
)
def test_a_file_that_is_read_is_refused_under_a_lower_limit(
    tmp_path, monkeypatch, limit, most, read, name, content
):
    content = content()
    (path := tmp_path / name).write_bytes(content.encode() if type(content) is str else content)
    read(path, Reading())
    monkeypatch.setattr(limits, limit, lower := replace(getattr(limits, limit), most=most))
    with pytest.raises(LimitExceeded, match=f"^{name}.* more than {most} {lower.unit}"):
        read(path, Reading())


def test_a_file_is_not_unpacked_past_its_limit(tmp_path):
    (path := tmp_path / "a.bz2").write_bytes(bz2.compress(b"a" * 2**20) * 3)
    assert len(read_bytes(path, limit=replace(limits.FILE, most=3))) == 3 * 2**20
    with pytest.raises(LimitExceeded, match="2 MB once unpacked"):
        read_bytes(path, limit=replace(limits.FILE, most=2))


def test_a_dump_that_unpacks_too_far_is_refused_before_it_is_parsed(tmp_path):
    (path := tmp_path / "a.bz2").write_bytes(bz2.compress(b"\n" * 2**20) * 100)
    with pytest.raises(LimitExceeded, match="200 times"):
        open_dump(path)


def test_a_pdf_that_takes_too_much_memory_is_refused(tmp_path, monkeypatch):
    (writer := PdfWriter()).add_blank_page(99, 99)
    writer.write(path := tmp_path / "a.pdf")
    monkeypatch.setattr(confinement, "MAX_MEGABYTES", 1)
    with pytest.raises(LimitExceeded, match="page 1 takes more than 1 MB"):
        read_blocks(path, Reading())


@pytest.mark.parametrize(
    ("method", "error", "message"),
    [(zipfile.ZIP_DEFLATED, LimitExceeded, "entities"), (zipfile.ZIP_BZIP2, BadInput, "packed")],
)
def test_an_office_file_is_checked_before_it_is_parsed(tmp_path, method, error, message):
    with zipfile.ZipFile(path := tmp_path / "a.docx", "w", method) as archive:
        archive.writestr("word/document.xml", '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>')
    with pytest.raises(error, match=message):
        read_blocks(path, Reading())


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.html", "<font>" * 400 + "Deep<p>After"), ("a.md", "- " * 30 + "Deep\n\nAfter")],
)
def test_nothing_deep_within_the_limit_is_lost(tmp_path, name, text):
    (path := tmp_path / name).write_text(text)
    assert [block.text for block in read_blocks(path, Reading())] == ["Deep", "After"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("明\t⿰朋朋\n朋\t⿰明明\n好\t⿰女子", "back to itself"),
        (f"明\t{'⿰日' * 50}月\n好\t⿰女子", "100 symbols"),
        (f"明:a(10000,月)\n10000:a({'10000,' * 40}日)\n好:a(女,子)", "never ends"),
    ],
)
def test_a_shape_with_no_end_is_skipped(text, reason):
    shapes = read_dictionary(text, "a", reading := Reading()).shapes()
    assert [shape for shape in shapes.values() if len(shape) > 1] == ["⿰女子"]
    [omission] = reading.omissions.values()
    assert reason in omission.reason


def test_examples_of_what_was_skipped_are_bounded_and_distinct():
    reading = Reading()
    for number in range(4 * EXAMPLES_KEPT):
        reading.skip("why", str(number // 2))
    omission = reading.omissions["why"]
    assert omission.count == 4 * EXAMPLES_KEPT
    assert omission.examples == [str(number) for number in range(EXAMPLES_KEPT)]


def test_the_manual_states_every_limit():
    manual = (Path(__file__).parents[2] / "docs/limits.md").read_text("utf-8")
    stated = [limit for limit in vars(limits).values() if isinstance(limit, limits.Limit)]
    missing = [own for own in stated if f"{own.most:,} {own.unit.split()[0]}" not in manual]
    assert stated
    assert missing == []
