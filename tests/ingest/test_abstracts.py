import pytest

from riddlegraph.errors import BadInput
from riddlegraph.ingest.source import Reading
from riddlegraph.ingest.sources.abstracts import Abstracts

OTTER = "The otter is a mammal that swims in rivers and eats fish."
BEAR = "The polar bear is a large bear that lives on the Arctic ice."


@pytest.fixture
def read(tmp_path):
    def read(content, reading=None, **options):
        (path := tmp_path / "a.csv").write_text(content)
        return list(Abstracts(**options).read(path, reading or Reading()))

    return read


@pytest.mark.parametrize(
    ("template", "options"),
    [
        ("title,text\nOtter,{}\nPolar bear,{}", {}),
        ("No,Definition,TERM\n1,{},Otter\n2,<p>{}</p>,Polar bear", {}),
        ("No,Animal,All about it\n1,Otter,{}\n2,Polar bear,{}", {}),
        ("x,a,b\nzz,Otter,{}\nyy,Polar bear,{}", {"name": "A", "text": ("B",)}),
        ('{{"Otter": "{}", "Polar bear": "{}"}}', {}),
        ("Otter,{}\nPolar_bear,{}", {}),
        ("{},Otter\n{},Polar bear", {"columns": "text, title"}),
        ("http://dbpedia.org/resource/Otter\t{}\nhttp://dbpedia.org/resource/Polar_bear\t{}", {}),
        (
            ",subject,predicate,object\n0,Otter,abstract,{}\n1,Otter,type,Insect\n"
            "2,Polar_bear,abstract,{}",
            {},
        ),
    ],
)
def test_names_and_text_are_found(read, template, options):
    records = read(template.format(OTTER, BEAR), **options)
    assert [(r.name, r.text) for r in records] == [("Otter", OTTER), ("Polar bear", BEAR)]


def test_columns_that_are_not_obvious_must_be_chosen(read):
    text = f"Animal,Short,Long\nOtter,{OTTER},{BEAR}"
    with pytest.raises(BadInput, match=r"are: Animal, Short, Long\. Choose one with --text"):
        read(text)
    assert read(text, text=("long", "short"))[0].text == f"{BEAR}\n\n{OTTER}"


def test_the_key_is_the_id_then_the_address_then_the_name(read):
    records = read("id,title,text,url\nQ1,A,x,http://a.org/1\n,B,x,http://a.org/2\n,C,x,")
    assert [record.key for record in records] == ["Q1", "http://a.org/2", "C"]


def test_a_row_number_or_a_shared_address_never_joins_two_concepts(read):
    [cat], [paris] = read("id,title,text\n1,Cat,x"), read("id,title,text\n1,Paris,x")
    assert cat.key != paris.key
    one, other = read("title,text,url\nA,x,http://a.org/list\nB,y,http://a.org/list")
    assert one.key != other.key


def test_namesakes_stay_apart_and_further_paragraphs_join(read):
    planet, metal, *otter = read(
        "title,text\nMercury,Mercury is a planet.\nMercury,Mercury is a metal.\n"
        f"Otter,{OTTER}\nOtter,It has thick fur."
    )
    assert planet.key != metal.key
    assert [record.key for record in otter] == ["Otter", "Otter"]


def test_rows_that_lack_a_name_or_text_are_counted(read):
    assert len(read(f"title,text\nOtter,{OTTER}\nBear,\n,{BEAR}", reading := Reading())) == 1
    assert {o.reason: o.examples for o in reading.omissions.values()} == {
        "it has no text": ["a.csv, line 3"],
        "it has no name": ["a.csv, line 4"],
    }
