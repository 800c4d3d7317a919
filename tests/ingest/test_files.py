import bz2
import csv
import gzip
import io
import json
import lzma
from contextlib import suppress
from xml.sax.saxutils import escape

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from riddlegraph.errors import BadInput, LimitExceeded
from riddlegraph.ingest.files import column_key, read_tables, read_text
from riddlegraph.ingest.files.markup import plain_text
from riddlegraph.ingest.source import Reading

HEADER = ["name", "leg count", "about"]
ROWS = [
    ["Émeu", "2", 'It’s tall, fast; and "shy".'],
    ["Crab", "10", "It walks sideways.\nIt has claws."],
    ["Café cat", "4", "It sleeps – a lot."],
]
OBJECTS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]


def separated(rows, **options):
    csv.writer(text := io.StringIO(), **options).writerows(rows)
    return text.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append([float(cell) if cell.isdigit() else cell for cell in row])
    book.save(content := io.BytesIO())
    return content.getvalue()


def xml_item(item):
    fields = (f"<{column_key(k)}>{escape(v)}</{column_key(k)}>" for k, v in item.items())
    return f"<item>{''.join(fields)}</item>"


CLEAN = separated([HEADER, *ROWS])
TITLED = [["Our animals"], ["Saved", "May"], [], HEADER, ROWS[0], [], HEADER, *ROWS[1:]]
VARIANTS = {
    "clean": CLEAN.encode(),
    "semicolons": separated([HEADER, *ROWS], delimiter=";").encode("cp1252"),
    "tabs in UTF-16": separated([HEADER, *ROWS], delimiter="\t").encode("utf-16"),
    "declared separator": f"sep=|\n{separated([HEADER, *ROWS], delimiter='|')}".encode("utf-8-sig"),
    "old Mac line ends": CLEAN.replace("\r\n", "\r").encode(),
    "loud header": separated([[" NAME ", "Leg_Count", "About"], *ROWS]).encode(),
    "title, blank row and repeated header": separated(TITLED).encode(),
    "totals": separated([HEADER, *ROWS, ["Total", "16", ""]]).encode(),
    "empty margins": separated([["", *row, ""] for row in (HEADER, *ROWS)]).encode(),
    "code fence": f"```csv\n{CLEAN}```\n".encode(),
    "gzip": gzip.compress(CLEAN.encode()),
    "bzip2": bz2.compress(CLEAN.encode()),
    "xz": lzma.compress(CLEAN.encode()),
    "workbook": workbook(Notes=[["Author", "Us"], ["Date", "May"]], Animals=TITLED),
    "JSON": json.dumps(OBJECTS, indent=1).encode(),
    "wrapped JSON": json.dumps({"page": {"size": 3}, "data": OBJECTS}).encode(),
    "JSON arrays": json.dumps([HEADER, *ROWS]).encode(),
    "JSON Lines": "\n\n".join(map(json.dumps, OBJECTS)).encode(),
    "GeoJSON": json.dumps(
        {"features": [{"type": "Feature", "geometry": None, "properties": o} for o in OBJECTS]}
    ).encode(),
    "XML": f'<a xmlns="urn:x"><b>{"".join(map(xml_item, OBJECTS))}</b></a>'.encode(),
}


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    # The suffix is wrong for nearly all of them, as it often is.
    path = tmp_path_factory.mktemp("files") / "data.gz"

    def saved(content):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return saved


def cells(path, columns=HEADER, reading=None):
    [table] = read_tables(path, reading or Reading())
    return [[row[table.require(column)] for column in columns] for row in table.rows]


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_way_of_saving_a_table_gives_the_same_rows(saved, variant):
    assert cells(saved(VARIANTS[variant])) == ROWS


CELL = st.text('ab é日,;|"\n\t', min_size=1).map(str.strip).filter(bool)


@given(st.lists(st.lists(CELL, min_size=3, max_size=3), min_size=1), st.sampled_from(",;\t|"))
def test_whatever_a_spreadsheet_writes_is_read_back(saved, rows, separator):
    assert cells(saved(separated([HEADER, *rows], delimiter=separator))) == rows


@given(st.text(st.characters(min_codepoint=32, codec="utf-8", exclude_characters="\ufeff")))
def test_utf8_is_never_taken_for_another_encoding(saved, text):
    assert read_text(saved(text)) == text


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman"])
@pytest.mark.parametrize("text", ["It’s a cat", "Café", "5–6 m, “tall”", "El Niño is a océan"])
def test_a_few_western_letters_are_read_rightly(saved, text, encoding):
    assert read_text(saved(text.encode(encoding))) == text


@pytest.mark.parametrize(
    ("text", "encoding"), [("明好林", "gbk"), ("休\n森\n品", "gbk"), ("學體國樂日月山水", "big5")]
)
def test_a_few_chinese_characters_are_read_rightly_or_refused(saved, text, encoding):
    path = saved(text.encode(encoding))
    assert read_text(path, is_chinese=True) == text
    with suppress(BadInput):
        assert read_text(path) == text


def test_japanese_from_windows_with_a_repeated_header(saved):
    text = "名称,説明,名称\r\n髙橋家住宅,①江戸時代に建てられた農家の建物です。,Takahashi House\r\n"
    [table] = read_tables(saved(text.encode("cp932")), Reading())
    assert table.columns == ("名称", "説明", "名称 (2)")
    assert table.rows[0][table.find("名称")] == "髙橋家住宅"


def test_a_row_knows_its_place_and_a_bad_one_is_counted(saved):
    [table] = read_tables(saved(CLEAN + "Ox,4,big, slow\nBee,6,small"), reading := Reading())
    assert [row.place[-6:] for row in table.rows] == ["line 2", "line 3", "line 5", "line 7"]
    assert reading.omissions["it has more cells than there are columns"].examples == [
        "data.gz, line 6"
    ]
    assert cells(saved('{"a": 1}\n{"a": \n{"a": 3}'), ["a"], reading) == [["1"], ["3"]]
    assert reading.omissions["it is not valid JSON"].examples == ["data.gz, line 2"]


def test_columns_name_a_file_that_has_no_header(saved):
    [table] = read_tables(saved(separated(ROWS)), Reading(), HEADER)
    assert [[row[column] for column in HEADER] for row in table.rows] == ROWS


def test_tab_separated_text_may_hold_bare_quotation_marks(saved):
    assert cells(saved('a\tb\n"Big" Ben\t5" tall\n'), "ab") == [['"Big" Ben', '5" tall']]


def test_nested_fields_are_found_by_the_end_of_their_path(saved):
    record = "<r id='{}'><Titles><Title>One</Title><Title>Two <i>it</i></Title></Titles></r>"
    [table] = read_tables(saved(f"<all>{record.format(1)}{record.format(2)}</all>"), Reading())
    assert table.rows[1].values(table.find("title")) == ("One", "Two it")
    assert table.rows[1]["id"] == "2"


@pytest.mark.parametrize(
    ("content", "error", "message"),
    [
        (gzip.compress(CLEAN.encode() * 50)[:-20], BadInput, "cut short"),
        (bz2.compress(CLEAN.encode())[:-20], BadInput, "cut short"),
        (VARIANTS["workbook"][:-100], BadInput, "cut short"),
        ('a,b\n1,2\n3,"open\n5,6\n', BadInput, "line 3: a quotation mark"),
        ('[{"a": 1},\n {"a": 2', BadInput, "not valid JSON.*line 2"),
        ("<a><b>1</a>", BadInput, "not well-formed XML.*line 1"),
        ('<!DOCTYPE a [<!ENTITY x "xx">]><a><b>&x;</b></a>', LimitExceeded, "entities"),
        ('{"id": 1, "a":' * 200 + "1" + "}" * 200, LimitExceeded, "nesting"),
        ("[" * 100_000, LimitExceeded, "nesting"),
        ("<a b='1'>" * 5000 + "</a>" * 5000, LimitExceeded, "nesting"),
    ],
    ids=lambda value: "" if not isinstance(value, str) else value[:20],
)
def test_a_broken_file_is_refused_with_its_cause(saved, content, error, message):
    with pytest.raises(error, match=f"data.gz.*{message}"):
        read_tables(saved(content), Reading())


def test_html_in_a_cell_becomes_text_and_other_angle_brackets_stay():
    assert plain_text("<p>Oil &amp; <i>gold</i>.</p><p>Two.</p>") == "Oil & gold.\n\nTwo."
    assert plain_text("If a<b and c>d, R&D wins") == "If a<b and c>d, R&D wins"
