import pytest
from hypothesis import given
from hypothesis import strategies as st

from riddlegraph.errors import BadInput
from riddlegraph.ingest.source import Reading
from riddlegraph.ingest.sources.table import Table
from riddlegraph.ingest.sources.table.spelling import spellings

ANIMALS = """animal,class,legs,lays eggs,venomous,habitat,weight (kg)
lion,mammal,4,no,no,savanna,190.5
emu,bird,2,yes,no,grassland,40
cobra,reptile,0,yes,yes,"jungle, savanna",6.25
"""


@pytest.fixture
def read(tmp_path):
    def read(content, reading=None, **options):
        (path := tmp_path / "t.csv").write_text(content)
        return {record.name: record for record in Table(**options).read(path, reading or Reading())}

    return read


def clues(record):
    return [fact.clue for fact in record.facts]


def test_a_row_becomes_facts_that_cite_their_cells(read):
    found = read(ANIMALS)
    assert [(f.clue, f.holds, f.attribute, f.sentence) for f in found["lion"].facts] == [
        ("I am a mammal.", True, "class", "lion, class: mammal"),
        ("I have 4 legs.", True, "legs", "lion, legs: 4"),
        ("I do not lay eggs.", False, "", "lion, lays eggs: no"),
        ("I am not venomous.", False, "", "lion, venomous: no"),
        ("I live in a savanna.", True, "", "lion, habitat: savanna"),
        ("My weight is 190.5 kg.", True, "weight (kg)", "lion, weight (kg): 190.5"),
    ]
    assert {"I do not have legs.", "I live in a savanna."} < set(clues(found["cobra"]))
    assert found["emu"].facts[0].category == "bird"


def test_the_same_table_typed_another_way_gives_the_same_records(read):
    typed = """My animals

    ANIMAL;Class;LEGS;Lays_Eggs;VENOMOUS;Habitat;Weight (kg)
    lion;Mammal;4,0;FALSE;0;savanna;190,50
    emu;Bird.;２;TRUE;0;grassland;40
    cobra;Reptile;0;TRUE;1;jungle, savanna;6,25
    """
    assert read(typed) == read(ANIMALS)


@pytest.mark.parametrize(
    ("names", "heading", "yes", "no"),
    [
        ("hen cat", "eggs", "I lay eggs.", "I do not lay eggs."),
        ("pancake bread", "eggs", "I contain eggs.", "I do not contain eggs."),
        ("hen cat", "Can it fly?", "I can fly.", "I cannot fly."),
        ("cat hen", "cannot fly", "I cannot fly.", "I can fly."),
        ("cat hen", "hasFur", "I have fur.", "I do not have fur."),
        ("cat frog", "tail", "I have a tail.", "I do not have a tail."),
        ("cat hen", "mammal", "I am a mammal.", "I am not a mammal."),
        ("cat hen", "warm-blooded", "I am warm-blooded.", "I am not warm-blooded."),
        ("otter hen", "swims", "I swim.", "I do not swim."),
        ("lion cat", "LIVES IN AFRICA", "I live in Africa.", "I do not live in Africa."),
        ("Saturn Venus", "rings", "I have rings.", "I do not have rings."),
        ("Cuba Peru", "island", "I am an island.", "I am not an island."),
        ("iron glass", "is_magnetic", "I am magnetic.", "I am not magnetic."),
    ],
)
def test_a_yes_or_no_heading_is_worded(read, names, heading, yes, no):
    one, other = names.split()
    found = read(f"name,{heading}\n{one},yes\n{other},no")
    assert (clues(found[one]), clues(found[other])) == ([yes], [no])


@pytest.mark.parametrize(
    ("heading", "cells", "expected"),
    [
        ("Symbol", ["Na", "N", "NA"], ["My symbol is Na.", "My symbol is N."]),
        ("Sex", ["F", "F", "M"], ["My sex is F.", "My sex is F.", "My sex is M."]),
        ("Discovered", ["1766", "Ancient"], ["I was discovered in 1766."]),
        ("Uses", ["making steel"], ["I am used for making steel."]),
        ("Taste", ["Sweet", "Sour"], ["My taste is sweet.", "My taste is sour."]),
        ("Government", ["Republic"], ["My government is a republic."]),
        ("Captain", ["Cook", "Magellan"], ["My captain is Cook.", "My captain is Magellan."]),
        ("Number of moons", ["1", "0"], ["I have 1 moon.", "I do not have moons."]),
        ("Diet", ["Herbivore", "Fish"], ["I am a herbivore.", "I eat fish."]),
        ("Occupation", ["Physicist, Chemist"], ["I am a physicist.", "I am a chemist."]),
        ("Birthplace", ["Ulm, Germany"], ["I was born in Ulm, Germany."]),
    ],
)
def test_a_column_of_values_is_worded(read, heading, cells, expected):
    rows = [f'thing {number},"{cell}"' for number, cell in enumerate(cells)]
    found = read("\n".join([f"name,{heading}", *rows]))
    assert [clue for record in found.values() for clue in clues(record)] == expected


def test_an_empty_or_unknown_cell_is_not_a_denial(read):
    found = read("name,fins,legs\ncod,x,0\ncat,,4\nhen,?,2")
    assert (clues(found["cat"]), clues(found["hen"])) == (["I have 4 legs."], ["I have 2 legs."])


def test_what_cannot_be_worded_truly_is_skipped_with_a_reason(read):
    table = "name,fish,type,hair,stings\notter,1,1,1,0\nbee,0,6,1,1\nbee,0,6,1,0"
    found = read(table, reading := Reading())
    assert clues(found["bee"]) == ["I have hair."]
    assert [omission.examples for omission in reading.omissions.values()] == [
        ["fish"],
        ["type"],
        ["bee, stings: yes", "bee, stings: no"],
    ]


def test_triples(read):
    found = read(
        "Subject,Relation,Object\ncat,IsA,mammal\ncat,is a,pet\ncat,can,purr\ncat,venomous,no\n"
        "cat,NotCapableOf,fly\ncat,colour,black\ncat,RelatedTo,dog\nPolar_bear,eats,seals\n"
        "donkey,abstract,The donkey is a hoofed mammal with long ears.\ndonkey,type,Insect\n"
        "donkey,type,Mammal"
    )
    assert clues(found["cat"]) == [
        "I am a mammal.",
        "I am a pet.",
        "I can purr.",
        "I am not venomous.",
        "I cannot fly.",
        "My colour is black.",
    ]
    assert clues(found["Polar bear"]) == ["I eat seals."]
    assert clues(found["donkey"]) == ["I am a mammal."]
    assert found["donkey"].text.startswith("The donkey")


@pytest.mark.parametrize(
    ("content", "columns"),
    [("cat,1,0\nhen,0,1\nbee,1,1", "name,hair,eggs"), ("cat,IsA,pet\ndog,HasA,tail", "s,p,o")],
)
def test_a_row_of_data_is_never_taken_for_the_header(read, content, columns):
    with pytest.raises(BadInput, match=r"no header.*--columns"):
        read(content)
    assert "cat" in read(content, columns=columns)


@given(st.decimals(1, 10**9, places=2))
def test_a_number_is_the_same_in_every_notation(number):
    english = f"{number:,}"
    typed = [str(number), english, english.translate(str.maketrans(",.", ".,")), f"{number:E}"]
    [spelt] = {spellings([text])[text] for text in typed}
    assert float(spelt.replace(",", "")) == float(number)


def test_markup_errors_and_remarks_make_no_clue(tmp_path):
    rows = "<b>ant</b>,6,checked\ncat,4,\nemu,2,\ncrab,about 10,\nowl,#DIV/0!,\n"
    (path := tmp_path / "animals.csv").write_text(f"animal,legs,remarks\n{rows}", "utf-8")
    clues = {r.name: [fact.clue for fact in r.facts] for r in Table().read(path, Reading())}
    assert clues == {
        "ant": ["I have 6 legs."],
        "cat": ["I have 4 legs."],
        "emu": ["I have 2 legs."],
    }
