import gzip
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from riddlegraph.engine.ask import riddles
from riddlegraph.engine.concepts import concepts_named, facts_of
from riddlegraph.engine.load import ingest
from riddlegraph.errors import BadInput, BadRequest, LimitExceeded
from riddlegraph.ingest.source import Reading
from riddlegraph.ingest.sources.conceptnet import ConceptNet, assertions
from riddlegraph.ingest.sources.conceptnet.assertions import Assertion, Wear
from riddlegraph.ingest.sources.conceptnet.clues import clues_of

PLAIN = ConceptNet(wordnet=False)
# Model-written, in the worn style of the Open Mind Common Sense table.
ANIMALS = """penguin: IsA bird, CapableOf swim, NotCapableOf fly, HasA feather, HasA flipper
duck: IsA bird, CapableOf swim, CapableOf fly, HasA feather, CapableOf quack, AtLocation pond
eagle: IsA bird, CapableOf fly, HasA feather, HasA sharp talon, CapableOf hunt prey
dolphin: IsA mammal, CapableOf swim, AtLocation ocean, HasA blowhole, NotHasA gill
shark: IsA fish, CapableOf swim, AtLocation ocean, HasA gill, HasA sharp tooth
hammer: IsA tool, UsedFor drive nail, AtLocation toolbox"""
TABLE = "".join(
    f"{relation}\t{name}\t{end}\t3.0\n"
    for name, _, edges in (row.partition(": ") for row in ANIMALS.splitlines())
    for relation, _, end in (edge.partition(" ") for edge in edges.split(", "))
)


def row(relation, start, end, weight=3.0, **details):
    start, end = (
        term if term.startswith(("/", "http")) else f"/c/en/{term}" for term in (start, end)
    )
    details = json.dumps({"license": "cc:by/4.0", "weight": weight, **details})
    return f"/a/[/r/{relation}/,{start}/,{end}/]\t/r/{relation}\t{start}\t{end}\t{details}\n"


def worded(relation, start, end):
    found = clues_of(Assertion(relation, start, end, 3, wear=Wear.ENDINGS))
    return [clue.fact.clue for clue in found]


@pytest.mark.parametrize(
    ("relation", "start", "end", "clues"),
    [
        ("IsA", "oboe", "musical instrument", ["I am a musical instrument."]),
        ("IsA", "sofa", "furniture", ["I am a kind of furniture."]),
        ("HasA", "elephant", "tusk", ["I have tusks."]),
        ("HasA", "elephant", "trunk", ["I have a trunk."]),
        ("HasA", "cat", "four leg", ["I have four legs."]),
        ("UsedFor", "scissors", "cut paper", ["I am used for cutting paper."]),
        ("CapableOf", "cat", "catch mouse", ["I can catch mice."]),
        ("CapableOf", "snake", "shed it skin", ["I can shed my skin."]),
        ("NotCapableOf", "penguin", "fly", ["I cannot fly."]),
        ("NotHasA", "snake", "leg", ["I do not have legs."]),
        ("DistinctFrom", "cat", "dog", ["I am not a dog."]),
        ("HasProperty", "lemon", "sour", ["I am sour."]),
        ("ReceivesAction", "ball", "throw", ["I can be thrown."]),
        ("Desires", "cat", "milk", ["I like milk."]),
        ("AtLocation", "lift", "office build", ["You can find me in an office building."]),
        ("AtLocation", "cow", "farm", ["You can find me on a farm.", "You can find cows in me."]),
        ("PartOf", "wing", "bird", ["I am part of a bird.", "I have wings."]),
        ("MadeOf", "table", "wood", ["I can be made from wood.", "I am used to make tables."]),
        ("DefinedAs", "oslo", "capital of norway", ["I am the capital of Norway."]),
        ("IsA", "tree", "tall than plant", []),
        ("HasProperty", "kitten", "cute", []),
        ("AtLocation", "pizza", "pizza parlor", []),
    ],
)
def test_wording(relation, start, end, clues):
    assert worded(relation, start, end)[: len(clues) or None] == clues


WORDS = (
    "a the of to and in it very one capital kind make find use be 4 cat paper fly red é -".split()
)


@given(
    st.sampled_from(["IsA", "HasA", "UsedFor", "NotCapableOf", "AtLocation", "ReceivesAction"]),
    st.lists(st.sampled_from(WORDS), max_size=5).map(" ".join),
)
def test_any_phrase_gives_a_whole_sentence_or_nothing(relation, phrase):
    for clue in worded(relation, "lantern", phrase):
        assert clue.startswith(("I ", "You "))
        assert clue.split()[-1] not in ("a.", "the.", "of.", "and.", "to.")
        assert "  " not in clue


def test_senses_merge_and_addresses_make_no_concept(store, collection, file):
    dump = file(
        row("IsA", "cat/n", "animal/n")
        + row("CapableOf", "cat", "purr")
        + row("HasA", "cats", "whiskers")
        + row("IsA", "cat/n/wn/animal", "cat")
        + row("ExternalURL", "cat", "http://dbpedia.org/resource/Cat")
        + row("ExternalURL", "dog", "http://dbpedia.org/resource/Dog")
    )
    report = ingest(store, PLAIN, [dump], collection=collection)
    [cat] = concepts_named(store, collection, "cat")
    [facts] = facts_of(store, collection, [cat.id])
    assert (report.concepts, cat.key) == (1, "/c/en/cat")
    assert {fact.clue for fact in facts} == {"I am an animal.", "I can purr.", "I have whiskers."}
    assert sorted(omission.count for omission in report.skipped) == [1, 2]


def test_the_contributors_own_words_are_used_and_cited(read, file):
    surface = "*Something you find under [[a bed]] is [[a slipper]]"
    dump = row("AtLocation", "slipper", "bed", surfaceText=surface) + row(
        "CapableOf", "bird", "spread_wings", surfaceText="[[Birds]] can [[spread their wings]]"
    )
    records = read(PLAIN, file(dump))
    assert records.clues("slipper") == {"You can find me under a bed."}
    [fact] = records["bird"].facts
    assert (fact.clue, fact.sentence) == ("I can spread my wings.", "Birds can spread their wings")
    assert records["bird"].licence == "CC BY 4.0"


@pytest.mark.parametrize(
    ("edge", "option", "reason"),
    [
        (row("CapableOf", "dog", "bark", 0.3), {"min_weight": 0}, "weak"),
        (row("CapableOf", "dog", "piss"), {"keep_offensive": True}, "crude"),
        (row("Desires", "woman", "dresses", 4), {"keep_offensive": True}, "stereotype"),
        (row("CapableOf", "dog", "file_taxes", 1), {"keep_doubtful": True}, "support it"),
    ],
)
def test_what_is_left_out_by_default(read, file, edge, option, reason):
    records = read(PLAIN, file(edge))
    assert (len(records), records.skipped(reason)) == (0, 1)
    assert len(read(ConceptNet(**option), file(edge))) == 1


def test_clues_about_another_sense_are_left_out(read, file):
    table = "IsA\tbat\tmammal\t3\nCapableOf\tbat\tfly\t3\nAtLocation\tbat\tcave\t3\n"
    records = read(PLAIN, file(table + "UsedFor\tbat\thit baseball\t2\n"))
    assert records.clues("bat") == {"I am a mammal.", "I can fly.", "You can find me in caves."}


def test_wordnet_says_what_kind_of_thing_it_is(read, file):
    [record] = read(ConceptNet(), file("AtLocation\tbarometer\tweather station\t3\n")).values()
    cited = {fact.clue for fact in record.facts if "WordNet" in fact.sentence}
    assert {"I am an instrument.", "I measure atmospheric pressure."} <= cited


@given(
    st.lists(st.sampled_from(["en", "fr", "to fr", "bad", "blank"]), max_size=30),
    st.integers(1, 999),
)
def test_every_row_of_a_dump_is_read_or_counted_wherever_a_chunk_ends(
    tmp_path_factory, kinds, size
):
    rows = {
        "en": row("IsA", "cat", "animal"),
        "fr": row("IsA", "/c/fr/chat", "animal"),
        "to fr": row("Synonym", "cat", "/c/fr/chat"),
        "bad": "not\ta row\n",
        "blank": "\n",
    }
    kinds = ["en"] * 500 + kinds
    dump = tmp_path_factory.getbasetemp() / "dump.csv"
    dump.write_text("".join(rows[kind] for kind in kinds))
    reading = Reading()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(assertions, "_CHUNK_BYTES", size)
        assert len(list(assertions.read_assertions(dump, reading))) == kinds.count("en")
    places = [place for omission in reading.omissions.values() for place in omission.examples]
    assert (
        places == [f"dump.csv, line {n}" for n, kind in enumerate(kinds, 1) if kind == "bad"][:20]
    )
    skipped = sum(omission.count for omission in reading.omissions.values())
    assert skipped == len(kinds) - kinds.count("en") - kinds.count("blank")


def api_page(start, relation, end):
    nodes = {"start": start, "end": end}
    edge = {side: {"@id": f"/c/en/{term}", "label": term} for side, term in nodes.items()}
    return json.dumps({"edges": [edge | {"rel": {"@id": f"/r/{relation}"}, "weight": 3}, {}]})


@pytest.mark.parametrize(
    "content",
    [
        gzip.compress(row("NotCapableOf", "penguin", "fly").encode()),
        "\ufeff" + row("NotCapableOf", "penguin", "fly").replace("\n", "\r\n"),
        row("NotCapableOf", "penguin", "fly").encode("utf-16"),
        api_page("penguin", "NotCapableOf", "fly"),
        "NotCapableOf\tpenguin\tfly\t3.0\nCapableOf\tpenguin\tslide\t0\n",
        "Relation;Start;End;Score\r\n\r\nNotCapableOf;Penguin;fly;3,0\r\n",
        "penguin\tfly\t{'freq': -5, 'score': 13, 'rel': u'CapableOf'}\n",
    ],
    ids=["dump", "Windows", "UTF-16", "API", "labelled", "spreadsheet", "ConceptNet 4"],
)
def test_every_format_gives_the_same_denial(read, file, content):
    [fact] = read(PLAIN, file(content))["penguin"].facts
    assert (fact.claim, fact.clue, fact.holds) == ("I can fly.", "I cannot fly.", False)


@pytest.mark.parametrize(
    ("content", "error", "message"),
    [
        ('{"error": "502"}', BadInput, "no `edges`"),
        ('{"edges": [', BadInput, "not valid JSON"),
        ("name,text\nOwl,An owl is a bird.\n", BadInput, "not a ConceptNet assertion"),
        (row("Synonym", "/c/cs/kočka", "cat"), BadInput, "another language"),
        (row("IsA", "cat", "pet") + "x" * 2**25, LimitExceeded, "line 2 has more than 4 MB"),
    ],
    ids=range(5),
)
def test_a_file_that_gives_nothing_is_refused(store, collection, file, content, error, message):
    with pytest.raises(error, match=message):
        ingest(store, PLAIN, [file(content)], collection=collection)


def test_a_collection_around_given_concepts(read, file):
    records = read(ConceptNet(concept=("Ducks", "yeti")), file(TABLE))
    assert (list(records), records.skipped("no usable assertion")) == (["duck"], 1)
    around = read(ConceptNet(concept=("duck",), around=True), file(TABLE))
    assert set(around) == {"duck", "penguin", "eagle"}


def test_enriching_adds_to_what_is_there_and_not_to_a_namesake(read, file):
    table = file(TABLE + "IsA\tturkey\tbird\t3\nCapableOf\tturkey\tgobble\t3\n")
    known = {"Penguin": ["bird"], "Turkey": ["country"]}
    records = read(ConceptNet(enrich=True), table, known=known)
    assert (list(records), records.skipped("another thing of the same name")) == (["Penguin"], 1)
    assert "I cannot fly." in records.clues("Penguin")
    with pytest.raises(BadRequest, match="--enrich"):
        read(ConceptNet(enrich=True), table)


def test_riddles_at_all_three_levels(store, collection, file):
    ingest(store, "conceptnet", [file(TABLE)], collection=collection)
    for difficulty in ("easy", "medium", "hard"):
        batch = riddles(store, collection, difficulty=difficulty, count=None)
        assert batch.riddles, difficulty
        for riddle in batch.riddles:
            assert riddle.answer not in riddle.text
            assert any(clue.negated for clue in riddle.clues) == (difficulty != "easy")
        sources = [clue.source for riddle in batch.riddles for clue in riddle.clues]
        assert any("WordNet" in source.sentence for source in sources)
        for source in sources:
            assert ("WordNet" in source.sentence) == ("wordnet" in source.url)
            assert ("WordNet" in source.sentence) == ("WordNet" in source.licence)
