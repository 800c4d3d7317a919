"""The museum source. The sample catalogues are model-written."""

import json

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from riddlegraph.errors import BadInput
from riddlegraph.ingest.gathering import gather
from riddlegraph.ingest.source import Reading
from riddlegraph.ingest.sources.museum import Museum
from riddlegraph.ingest.sources.museum.boilerplate import Boilerplate

BELL = {
    "Object Number": "1901.1",
    "Title": "Temple Bell",
    "Credit Line": "Gift of the Harbour Society",
    "Image URL": "https://example.org/1.jpg",
    "Description": "This bell was cast in bronze.",
}


def read(*paths, **options):
    reading = Reading()
    inputs = Museum(**options).inputs(paths)
    return [record for own in inputs for record in gather(own, reading)], reading


@pytest.fixture
def save(tmp_path):
    def save(text, name="objects.csv", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return save


def test_every_container_gives_the_same_exhibit(save, tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active.append(list(BELL))
    workbook.active.append(list(BELL.values()))
    workbook.save(tmp_path / "a.xlsx")
    tags = {name.replace(" ", ""): value for name, value in BELL.items()}
    xml = "".join(f"<{tag}>{value}</{tag}>" for tag, value in tags.items())
    features = [{"type": "Feature", "geometry": None, "properties": BELL}]
    [bell], _ = read(save(f"{','.join(BELL)}\n{','.join(BELL.values())}"))
    assert (bell.key, bell.name, bell.text) == ("1901.1", "Temple Bell", BELL["Description"])
    assert bell.details == {
        "object_number": "1901.1",
        "credit": BELL["Credit Line"],
        "image": BELL["Image URL"],
    }
    for path in (
        tmp_path / "a.xlsx",
        save(json.dumps({"data": [BELL]}), "a.json"),
        save(json.dumps({"type": "FeatureCollection", "features": features}), "a.geojson"),
        save(f"<Root><Object>{xml}</Object></Root>", "a.xml"),
    ):
        assert read(path)[0] == [bell]


def test_text_columns_are_joined_without_html_and_nothing_is_listed(save):
    [cup], reading = read(
        save(
            "id,title,description,short_description,image\n"
            "1.0,Cup,<p>Made of <em>tin</em> &amp; glass.</p>,A small cup.,javascript:alert(1)\n"
            "2.0,Spoon,nan,,\n"
        )
    )
    assert (cup.key, cup.text) == ("1", "Made of tin & glass.\n\nA small cup.")
    assert "image" not in cup.details
    assert reading.omissions["it has no description"].examples == ["2 Spoon"]


def test_missing_and_repeated_titles_and_numbers_keep_objects_apart(save):
    untitled, _ = read(save("id,description\n7,A red cup.\n8,A blue cup.\n"))
    assert [record.name for record in untitled] == ["Object 7", "Object 8"]
    for text in (
        "title,description\nCup,A red cup.\nCup,A blue cup.\n",
        "id,title,description\n7,Cup,A red cup.\n7,Jug,A blue jug.\n",
    ):
        assert len({record.key for record in read(save(text))[0]}) == 2


def test_a_bilingual_catalogue_with_repeated_headers(save):
    path = save(
        "機関管理番号,作品名,解説,Title of work,Description,作品名\n"
        "甲1,梵鐘,この鐘は銅で造られています。,Bell,This bell is made of copper.,梵钟\n".replace(
            "钟", "鍾"
        ),
        encoding="cp932",
    )
    [japanese], [english] = read(path, text=("解説",))[0], read(path, text=("Description",))[0]
    assert (japanese.name, japanese.language) == ("梵鐘", "ja")
    assert (english.name, english.language) == ("Bell", "en")
    assert "--text" in read(path)[1].notes[0]


def test_a_file_of_titles_is_joined_by_id(save):
    objects = save("ObjectID,ObjectNumber,PublicDescription\n5,37.1,A red cup.\n")
    titles = save("ObjectID,Title\n5,Wedding Cup\n", "titles.csv")
    for paths in (objects, titles), (titles, objects), (objects.parent,):
        [cup], _ = read(*paths)
        assert (cup.key, cup.name, cup.aliases) == ("37.1", "Wedding Cup", ("5",))
    with pytest.raises(BadInput, match=r"no column 'description'.*--text"):
        read(titles)


def test_boilerplate_is_dropped_but_a_set_shares_its_label(save):
    stock = "The founder bought this collection in 1858."
    formula = "To learn more about this object, cup {}, see our web pages today."
    rows = [f"{n},Cup {n} is red. {stock} {formula.format(n)}" for n in range(20)]
    rows += [f"{n},One of a pair of jugs." for n in (20, 21)] + [f"22,{stock}"]
    quoted = ('{},"{}"'.format(*row.split(",", 1)) for row in rows)
    records, reading = read(save("id,description\n" + "\n".join(quoted)))
    expected = [f"Cup {n} is red." for n in range(20)] + ["One of a pair of jugs."] * 2
    assert [record.text for record in records] == expected
    assert [omission.examples for omission in reading.omissions.values()] == [["22"]]


def test_another_language_is_skipped_by_name(save):
    german = "Diese Glocke wurde für eine Kirche in den Bergen aus Bronze gegossen."
    records, reading = read(save(f"id,description\n1,{german}\n"))
    assert not records
    assert "German" in next(iter(reading.omissions))


@given(st.text('aB .!"。\n', max_size=40))
def test_a_text_of_its_own_loses_only_space(text):
    assert "".join(Boilerplate([text]).removed_from(text).split()) == "".join(text.split())
