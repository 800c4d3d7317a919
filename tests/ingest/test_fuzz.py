"""Whatever a file holds, each reader gives records that can be stored, or a RiddlegraphError.

The samples are model-written.
"""

import io
import json
import zipfile
from contextlib import suppress

import docx
import openpyxl
import orjson
import pptx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from riddlegraph.errors import RiddlegraphError
from riddlegraph.ingest.files import read_text
from riddlegraph.ingest.files.documents import read_blocks
from riddlegraph.ingest.source import Reading, source_class
from riddlegraph.ingest.sources.characters.formats import read_dictionary
from riddlegraph.ingest.sources.characters.records import records
from riddlegraph.ingest.sources.characters.written import read_riddles
from riddlegraph.ingest.sources.document.outline import sections

R, O = "http://dbpedia.org/resource/", "http://dbpedia.org/ontology/"  # noqa: E741
TEXT = "The emu is a tall bird. It runs fast."
TERM = {"type": "literal", "value": TEXT, "xml:lang": "en"}
EDGE = {"weight": 2, "surfaceText": "[[an emu]] is [[a bird]]", "license": "cc:by/4.0"}
NODES = {"rel": "/r/IsA", "start": "/c/en/emu", "end": "/c/en/bird"}
ROW = {"id": 1, "name": "Emu", "aliases": ["Emeu"], "legs": 2, "text": f"<p>{TEXT}</p>"}
TABLES = {
    "csv": f'id,name,has fur,weight (kg),habitats,text\n1,Emu,no,"1,5",plain; bush,"{TEXT}"\n'
    "2,Cat,yes,4,town,<b>The cat</b> is a pet &amp; a hunter.\n",
    "triples": f"subject\tpredicate\tobject\n{R}Emu\tlives in\tAustralia\nEmu\tabstract\t{TEXT}\n",
    "xml": f"<all><r id='1'><name>Emu</name><text>{TEXT}</text></r><r><name>A</name></r></all>",
    "json": {"data": [ROW, {"type": "Feature", "properties": ROW}]},
    "arrays": [["name", "legs", "text"], ["Emu", 2, TEXT]],
    "jsonl": f"{json.dumps(ROW)}\n{json.dumps(ROW)}\n",
}
SAMPLES = {
    "abstracts": TABLES,
    "table": TABLES,
    "museum": TABLES,
    "dbpedia": {
        "nt": f'<{R}Emu> <{O}abstract> "{TEXT}"@en .\n<{R}Emu> <{O}type> <{O}Bird> <{R}G> .\n'
        f'<{R}Ada> <{O}birthDate> "1815"^^<{O}year> .\n<{R}E> <{O}wikiPageRedirects> <{R}Emu> .\n',
        "ttl": f'@prefix o: <{O}> .\n<{R}Emu> o:abstract "{TEXT}"@en ;\n o:country [ o:a 1 ] .\n',
        "rdf": f'<r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="{O}">'
        f'<Bird r:about="{R}Emu"><abstract xml:lang="en">{TEXT}</abstract></Bird></r:RDF>',
        "json": {f"{R}Emu": {f"{O}abstract": [TERM]}},
        "results": {
            "head": {"vars": ["s", "text"]},
            "results": {"bindings": [{"s": {"type": "uri", "value": f"{R}Emu"}, "text": TERM}]},
        },
        "tsv": f'?s\t?abstract\n<{R}Emu>\t"{TEXT}"@en\n',
        "csv": f'"s","p","o"\n"{R}Emu","{O}abstract","{TEXT}"\n',
    },
    "conceptnet": {
        "dump": "\t".join(["/a/[x]", *NODES.values(), json.dumps(EDGE)]) + "\n",
        "json": {
            "edges": [
                EDGE | {k: {"@id": id, "label": id.split("/")[-1]} for k, id in NODES.items()}
            ]
        },
        "omcs": "CapableOf\tcat\tcatch mouse\t4.0\nIsA\tcat\tanimal\t5\nHasA\tcat\tfur\t4\n",
        "fourth": "cat\tanimal\t{'freq': 5, 'score': 9, 'rel': u'IsA'}\n",
    },
    "wikipedia": {
        "json": {
            "query": {
                "redirects": [{"from": "Emeu", "to": "Emu"}],
                "pages": [{"title": "Emu", "extract": TEXT, "redirects": [{"title": "Emus"}]}],
            }
        }
    },
    "characters": {
        "ids": "#\t{1}\tx\t⿱一丨\nU+660E\t明\t^⿰日月$(G)\nU+6797\t林\t⿰木{1}\t⿰木&CDP-8B;[J]\n",
        "decomp": "明:a(日,10001)\n10001:d/t(月,一)\n林:ra(木)\n",
        "hanzi": {
            "character": "明",
            "decomposition": "⿰日月",
            "pinyin": ["míng"],
            "definition": "bright",
            "etymology": {"type": "pictophonetic", "hint": "sun", "semantic": "日"},
        },
        "unihan": "U+660E\tkMandarin\tmíng\nU+660E\tkSimplifiedVariant\tU+6719\n",
        "radicals": "1; 2F00; 4E00\n2'; 2F01; 4E28\n",
        "equivalents": "2E81 ; 5382 # a\n2E8C..2E8D ; 5C0F\n",
    },
    "riddles": {"json": [{"question": "日月同辉", "answer": "明", "choices": ["朋"], "id": 1}]},
    "blocks": {
        "txt": f"Birds\n=====\n\n1. Emus\n{TEXT} It is care-\nful.\n• Diet: seeds\nQuestions\n",
        "md": f"---\na: b\n---\n# What is an emu?\n{TEXT}\n\n- *Kiwi*\n: a bird\n\n|a|b|\n|-|-|\n",
        "html": f"<html><nav>a</nav><h2>Emus</h2><ul><li><p>{TEXT}<br>Yes</ul><dl><dt>Kiwi<dd>a "
        "bird</dl><table><tr><td>Moa<td>a big bird</table>",
    },
}
PIECES = [
    *"\"'\\,;|\t\n\r <>&[]{}()/:#*_-.=?%0\0\x0c\x85\u2028\ufeff²İß⿰⿲？明😀",
    *r"\ud800 \U0011FFFF &#0; &#xD800; %FF <p> </ <!-- <? NaN 1e999 null U+D800 FFFF".split(),
    "9" * 5000,
]
JSON = st.recursive(
    st.none() | st.integers() | st.floats() | st.sampled_from([*PIECES, "", "\ud800", True]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=1), inner),
    max_leaves=3,
)


@st.composite
def damaged(draw, sample):
    """Text with a few stretches replaced, or JSON with a value replaced."""
    if not isinstance(sample, str) and draw(st.booleans()):
        return json.dumps(draw(with_another_value(sample)))
    text = sample if isinstance(sample, str) else json.dumps(sample, ensure_ascii=False)
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.sampled_from(range(len(text) + 1)))
        end = start + draw(st.sampled_from([0, 0, 1, 2, 3, 4, 8, 40]))
        text = text[:start] + draw(st.sampled_from(["", *PIECES])) + text[end:]
    return text


@st.composite
def with_another_value(draw, value):
    if not isinstance(value, dict | list) or draw(st.integers(0, 5)) == 5:
        return draw(JSON)
    changed = value.copy()
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    changed[key] = draw(with_another_value(value[key]))
    return changed


def read(reader, path):
    reading = Reading()
    if reader == "blocks":
        found = sections(read_blocks(path, reading), reading)
    elif reader == "riddles":
        found = [list(riddle) for riddle in read_riddles(path, reading)]
    elif reader == "characters":  # The source would load the common ones for a plain list.
        dictionary = read_dictionary(read_text(path, is_chinese=True), path.name, reading)
        found = list(records(dictionary, dictionary.entries)) if dictionary else []
    else:
        found = list(source_class(reader)().read(path, reading))
        assert all(isinstance(n, str) for r in found for n in (r.key, r.name, r.text, *r.aliases))
    return orjson.dumps([found, reading.notes, reading.omissions]) and found


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz")


@pytest.mark.parametrize("reader", SAMPLES)
def test_each_sample_is_read_before_it_is_damaged(folder, reader):
    for kind, sample in SAMPLES[reader].items():
        text = sample if isinstance(sample, str) else json.dumps(sample, ensure_ascii=False)
        (path := folder / f"sample.{kind}").write_text(text, "utf-8")
        assert (reader, kind) == ("museum", "triples") or read(reader, path), kind


@pytest.mark.parametrize("reader", SAMPLES)
@given(st.data())
def test_damaged_text(folder, reader, data):
    kind = data.draw(st.sampled_from(list(SAMPLES[reader])))
    (path := folder / f"damaged.{kind}").write_text(
        data.draw(damaged(SAMPLES[reader][kind])), "utf-8"
    )
    with suppress(RiddlegraphError):
        read(reader, path)


@pytest.fixture(scope="module")
def office_files():
    book, document, deck = openpyxl.Workbook(), docx.Document(), pptx.Presentation()
    for row in TABLES["arrays"]:
        book.active.append(row)
    document.add_heading("Emus")
    document.add_paragraph(TEXT, "List Bullet")
    document.add_table(1, 2).cell(0, 0).text = "Kiwi"
    slide = deck.slides.add_slide(deck.slide_layouts[1])
    slide.shapes.title.text, slide.placeholders[1].text = "Emus", TEXT
    files = []
    for reader, file, part in (
        ("abstracts", book, "xl/worksheets/sheet1.xml"),
        ("blocks", document, "word/document.xml"),
        ("blocks", deck, "ppt/slides/slide1.xml"),
    ):
        file.save(content := io.BytesIO())
        files.append((reader, zipfile.ZipFile(content), part))
    return files


@given(st.data())
def test_damaged_office_files(folder, office_files, data):
    reader, source, part = data.draw(st.sampled_from(office_files))
    with zipfile.ZipFile(path := folder / "damaged", "w") as archive:
        for name in source.namelist():
            content = source.read(name)
            archive.writestr(
                name, data.draw(damaged(content.decode())) if name == part else content
            )
    with suppress(RiddlegraphError):
        read(reader, path)


@given(
    st.sampled_from([b"", b"PK\3\4", b"\x1f\x8b", b"BZh", b"\xfd7zXZ\0", b"\xff\xfe"]), st.binary()
)
def test_any_bytes(folder, magic, content):
    (path := folder / "bytes").write_bytes(magic + content)
    for reader in ("abstracts", "blocks", "dbpedia", "conceptnet", "wikipedia"):
        with suppress(RiddlegraphError):
            read(reader, path)
