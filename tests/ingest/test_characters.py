"""The sample rows are model-written, in each publisher's layout."""

import gzip

import pytest

from riddlegraph.errors import BadInput
from riddlegraph.ingest.source import Reading
from riddlegraph.ingest.sources.characters import Characters

MAKEMEAHANZI = (
    '{"character":"晴","definition":"fine weather","pinyin":["qíng"],"decomposition":"⿰日青",'
    '"etymology":{"type":"pictophonetic","phonetic":"青","semantic":"日"}}\n'
)
SAME_SHAPE = {
    "babelstone": "\ufeff# IDS\r\nU+6674\t晴\t^⿰日靑$(K)\t^⿰日青$(GHT[B])\t*a note\r\n",
    "cjkvi": "# cjkvi\nU+6674\t晴\t⿰日靑[K]\t⿰日青[GT]\n",
    "chise": ";; -*- coding: utf-8 -*-\nU+6674\t晴\t&U-i001+2FF1;日生\t@apparent=⿰日青\n",
    "cjk-decomp": "晴:a(日,青)\n",
    "makemeahanzi": MAKEMEAHANZI,
    "spreadsheet": "code,character,ids\n\nU+6674,晴,⿰日青,\n",
    "no code point": "晴 ⿰日青\n",
}


@pytest.fixture
def read(tmp_path):
    def read(content, reading=None, **options):
        path = tmp_path / "characters.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return {r.key: r for r in Characters(**options).read(path, reading or Reading())}

    return read


@pytest.mark.parametrize("format", SAME_SHAPE)
def test_every_format_gives_the_mainland_parts_with_their_places(read, format):
    found = read(SAME_SHAPE[format])
    assert [(link.key, link.position) for link in found["晴"].links] == [
        ("日", "left"),
        ("青", "right"),
    ]
    assert found.keys() == {"晴", "日", "青"}


def test_a_compressed_utf16_file_reads_the_same(read):
    text = SAME_SHAPE["cjkvi"]
    assert read(gzip.compress(text.encode("utf-16"))) == read(text)


def test_parts_are_kept_at_three_depths_and_variants_know_their_character(read):
    found = read("湖 ⿰氵胡\n胡 ⿰古月\n古 ⿱十口\n十 ⿻一丨\n")
    details = found["湖"].details
    assert details["parts"] == ["氵", "胡"]
    assert details["radicals"] == ["氵", "十", "口", "月"]
    assert details["graphemes"] == ["氵", "一", "丨", "口", "月"]
    assert found["氵"].details == {"form_of": "水", "radical_name": "三点水"}


@pytest.mark.parametrize("unknown", ["{57}", "&CDP-8BBF;", "③", "？"])
def test_an_unknown_part_is_no_concept(read, unknown):
    assert read(f"U+5728\t在\t⿸{unknown}土\n").keys() == {"在", "土"}


def test_unihan_gives_readings_meaning_and_frequency(read):
    rows = ["kMandarin\txíng", "kTGHZ2013\t131.140:háng 408.120:xíng", "kDefinition\tgo; walk"]
    rows += ["kHanyuPinlu\txíng(2943) háng(218)", "kCantonese\thang4"]
    details = read("".join(f"U+884C\t{row}\n" for row in rows))["行"].details
    assert details["pinyin"] == ["xíng", "háng"]
    assert (details["meaning"], details["corpus_count"]) == ("go; walk", 3161)


def test_bad_rows_are_counted_with_their_lines(read):
    reading = Reading()
    assert "明" in read("U+660E\t明\t⿰日月\nU+6797\t林\t⿰木\nU+03B1\tα\tα\nnonsense\n", reading)
    assert {o.reason: o.examples for o in reading.omissions.values()} == {
        "its IDS is malformed": ["characters.txt line 2"],
        "it is not a Chinese character": ["characters.txt line 3"],
        "it is not a row of IDS": ["characters.txt line 4"],
    }


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("name,legs\ncat,4\n", "has no Chinese characters"),
        ("U+04E00\t一\t一\t象形\nU+05F0C\t弌\t←一\t古文\n", "by origin"),
        ('[{"glyph": "明", "ids": "⿰日月"}]', "has decompositions"),
    ],
)
def test_a_file_of_another_kind_is_refused_with_the_cause(read, content, cause):
    with pytest.raises(BadInput, match=cause):
        read(content)


def test_only_keeps_the_listed_characters_and_their_parts(read, tmp_path):
    (only := tmp_path / "only.txt").write_text("# 林\n0001\t明\n", "utf-8")
    found = read("明 ⿰日月\n林 ⿰木木\n", only=str(only))
    assert {key: "listed" in record.details for key, record in found.items()} == {
        "明": True,
        "日": False,
        "月": False,
    }


def test_a_plain_list_is_loaded_with_the_common_characters(read):
    found = read("鑫、犇\n")
    assert found["犇"].details["listed"]
    assert found["晴"].details["pinyin"] == ["qíng"]
    assert found["着"].details["parts"] == ["⺶", "目"], "cjk-decomp's 羊 is corrected"


@pytest.mark.parametrize(
    "content", ['"U+660E";"明";"⿰日月"\n', '"明:a(日,月)",\n', "明:a(日;月)\n"]
)
def test_rows_that_a_spreadsheet_saved_are_read(read, content):
    assert read(content)["明"].details["parts"] == ["日", "月"]
