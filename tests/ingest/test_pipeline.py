"""The promises of an ingest, against a real Neo4j: incremental, in any order, all or nothing."""

import json
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st

from riddlegraph import progress
from riddlegraph.engine.ask import riddle, riddles
from riddlegraph.engine.concepts import concept_page, concepts_named, facts_of, neighbours_of
from riddlegraph.engine.load import ingest, remove
from riddlegraph.errors import BadInput, CollectionNotFound, Conflict, RiddleStale
from riddlegraph.graph.draft import PassageHead
from riddlegraph.graph.riddles import Difficulty
from riddlegraph.graph.view import collection_id
from riddlegraph.ingest.merging import group_passages

STARTER = [
    json.loads(line)
    for line in (files("riddlegraph.engine") / "starter_animals.jsonl")
    .read_text("utf-8")
    .splitlines()
]
BY_TITLE = {row["title"]: row for row in STARTER}
CATS = [BY_TITLE[title] for title in ("Cheetah", "Lion", "Tiger")]
BIRDS = [BY_TITLE[title] for title in ("Owl", "Ostrich", "Penguin")]


@pytest.fixture
def load(store, collection, tmp_path):
    def load(rows, name="a", into=collection, **options):
        path = tmp_path / f"{name}.jsonl"
        path.write_text("".join(json.dumps(row) + "\n" for row in rows))
        return ingest(store, "abstracts", [path], collection=into, **options)

    return load


def everything(store, collection):
    """All that a reader can see, less what depends on the names of collections and files."""
    concepts = concept_page(store, collection, first=200).concepts
    ids = [concept.id for concept in concepts]
    return {
        "concepts": concepts,
        "facts": [
            [(f.clue, f.marker, f.source.sentence) for f in facts]
            for facts in facts_of(store, collection, ids)
        ],
        "neighbours": neighbours_of(store, collection, ids),
        "riddles": [
            replace(made, id="", collection="", clues=tuple(clue.text for clue in made.clues))
            for level in Difficulty
            for made in riddles(
                store, collection, difficulty=level, count=None, seed=1, choices=4
            ).riddles
        ],
    }


def cypher(store, statement, **parameters):
    with store.database.session() as session:
        return session.run(statement, parameters).values()


def nodes(store, collection):
    return cypher(
        store,
        "MATCH (n {collection_id: $id}) WHERE NOT n:RiddlegraphLock "
        "RETURN elementId(n), COUNT { (n)--() }, n.until, n.revision ORDER BY elementId(n)",
        id=collection_id(collection),
    )


def test_loading_a_file_again_changes_nothing(store, collection, load):
    load(CATS)
    before = nodes(store, collection)
    report = load(CATS)
    assert (report.added, report.changed, report.unchanged, report.removed) == (0, 0, 3, 0)
    assert nodes(store, collection) == before


def test_the_result_does_not_depend_on_the_order_or_the_files(store, collection, load, animals):
    load([BY_TITLE["Zebra"] | {"text": "The zebra is a fish. It eats ants."}], "c")
    load(STARTER[:20:-1], "a", licence="CC0 1.0")
    load(STARTER[:2], "b", licence="CC0 1.0")
    load([{"title": "Mammal", "text": "Mammals are animals. They have fur."}], "d")
    load(STARTER[2:21], "c", licence="CC0 1.0")
    [mammals] = [
        name
        for name in store.reading(collection, lambda v: v.header.collection.inputs)
        if "d.json" in name
    ]
    remove(store, collection, mammals)
    assert everything(store, collection) == everything(store, animals)


def test_a_removed_concept_leaves_no_trace_among_too_few_to_replace_it(
    store, collection, new_collection, load
):
    load([*CATS, *BIRDS[1:]], into=(clean := new_collection()))
    load([*CATS, *BIRDS])
    load([*CATS, *BIRDS[1:]])
    assert everything(store, collection) == everything(store, clean)


def test_a_changed_file_replaces_its_own_facts_and_no_others(store, collection, load):
    load(CATS, "cats")
    load(BIRDS, "birds")
    changed = CATS[0] | {"text": "The cheetah is a large cat. It purrs like a kitten."}
    report = load([changed, CATS[1]], "cats")
    assert (report.changed, report.unchanged, report.removed, report.concepts) == (1, 1, 1, 5)
    [cheetah] = concepts_named(store, collection, "cheetahs")
    [facts] = facts_of(store, collection, [cheetah.id])
    assert "I purr like a kitten." in [fact.clue for fact in facts]
    assert "I hunt gazelles." not in [fact.clue for fact in facts]


def test_a_marker_and_a_solution_set_follow_a_second_file(store, collection, load):
    load(CATS)
    [before] = riddles(store, collection, ["Tiger"], count=1, seed=1).riddles
    load([{"title": "Liger", "text": CATS[2]["text"].replace("tiger", "liger")}], "twin")
    assert riddle(store, before.id).solutions == ("Tiger", "Liger")
    [tiger] = concepts_named(store, collection, "Tiger")
    assert not any(fact.marker for fact in facts_of(store, collection, [tiger.id])[0])


def test_an_id_outlives_a_reload_and_goes_stale_with_its_facts(store, collection, load):
    load(CATS)
    [made] = riddles(store, collection, ["Lion"], count=1, choices=3).riddles
    remove(store, collection)
    with pytest.raises(RiddleStale):
        riddle(store, made.id)
    load(CATS, "another name")
    assert riddle(store, made.id) == made
    load([CATS[0], CATS[1] | {"text": "The lion is a large cat."}], "another name")
    with pytest.raises(RiddleStale):
        riddle(store, made.id)
    assert riddle(store, made.id[:-2] + "AA") is None


def test_inputs_merge_on_a_name_and_an_id_survives_the_merge(store, collection, load):
    load(CATS)
    [made] = riddles(store, collection, ["Lion"], count=1).riddles
    longer = "The lion is a large cat. " + "It sleeps for twenty hours a day. " * 12
    assert load([{"title": "lion", "text": longer, "url": "http://a.test/1"}], "b").concepts == 3
    assert riddle(store, made.id).text == made.text


class Interrupted(Exception):
    pass


@pytest.mark.parametrize(
    "step", ["Writing concepts and facts", "Linking concepts", "Preparing concept riddles"]
)
def test_a_failed_ingest_leaves_the_graph_as_it_was(store, collection, load, step):
    load(CATS)
    before = nodes(store, collection)

    def fail(name, *_):
        if name == step:
            raise Interrupted

    with progress.listening(fail), pytest.raises(Interrupted):
        load([CATS[0] | {"text": "The cheetah is a cat. It chirps."}, *BIRDS])
    assert nodes(store, collection) == before


def test_readers_see_the_old_version_until_the_new_one_is_whole(store, collection, load):
    load(CATS)
    before, seen = everything(store, collection), []

    def look(step, done, _total):
        if done == 0:
            seen.append((step, everything(store, collection) == before))

    with progress.listening(look):
        load([CATS[0] | {"text": "The cheetah is a cat. It chirps."}, *BIRDS])
    assert ("Preparing concept riddles", True) in seen
    assert [step for step, same in seen if not same] == ["Tidying up"]


KILLED_WHILE_WRITING = """
import os, signal, sys
from riddlegraph.engine import Store
with Store().drafting(sys.argv[1]) as draft:
    draft.retire(list(draft.concepts())[:2])
    os.kill(os.getpid(), signal.SIGKILL)
"""


def test_a_killed_writer_leaves_the_collection_whole_and_unlocked(
    store, collection, load, tmp_path
):
    load(CATS)
    before = everything(store, collection)
    killed = subprocess.run([sys.executable, "-c", KILLED_WHILE_WRITING, collection], cwd=tmp_path)
    assert killed.returncode == -signal.SIGKILL
    assert everything(store, collection) == before
    assert load(BIRDS, "birds").concepts == 6


def test_two_ingests_at_once_take_turns(store, collection, load):
    together = threading.Barrier(2)

    def race(rows, name):
        together.wait()
        return load(rows, name).concepts

    with ThreadPoolExecutor() as pool:
        counts = pool.map(race, [CATS, BIRDS], ["cats", "birds"])
    assert sorted(counts) == [3, 6]


def test_removing_a_collection_leaves_other_peoples_nodes(store, collection, load):
    load(CATS)
    theirs = (
        "CREATE (:Concept {name: 'Lion', tag: $tag})-[:IN]->(:Collection {name: $tag, tag: $tag})"
    )
    cypher(store, theirs, tag=collection)
    assert remove(store, collection) == 3
    assert nodes(store, collection) == []
    with pytest.raises(CollectionNotFound):
        riddles(store, collection)
    found = "MATCH (a:Concept {tag: $tag})-[:IN]->(b) DETACH DELETE a, b RETURN count(*)"
    assert cypher(store, found, tag=collection) == [[1]]


def test_what_is_skipped_is_counted_and_mojibake_is_repaired(store, collection, load):
    report = load(
        [
            {"title": "Mercury", "text": "Mercury may refer to:"},
            {
                "title": "Perro",
                "text": "El perro es un mamífero carnívoro de la familia de los cánidos.",
            },
            {
                "title": "Alpaca",
                "text": "The alpaca is a mammal. It is descended from the vicuÃ±a.",
            },
        ]
    )
    assert {(o.reason, *o.examples) for o in report.skipped} == {
        ("it is a disambiguation page", "Mercury"),
        ("its text is in Spanish, and only English is parsed", "Perro"),
    }
    [alpaca] = concepts_named(store, collection, "Alpaca")
    assert "I am descended from the vicuña." in [
        f.clue for f in facts_of(store, collection, [alpaca.id])[0]
    ]


def test_an_emptied_file_or_an_unasked_replacement_loses_nothing(store, collection, load):
    load(CATS)
    with pytest.raises(BadInput):
        load([])
    with pytest.raises(Conflict):
        load(BIRDS, replace=False)
    assert concept_page(store, collection).total == 3


def test_the_papers_extractor_is_selectable(store, collection, load):
    assert load(CATS, extractor="paper").facts > 20
    [lion] = concepts_named(store, collection, "Lion")
    [facts] = facts_of(store, collection, [lion.id])
    assert any(fact.clue.startswith("I am related to ") for fact in facts)
    assert all(fact.source.sentence in CATS[1]["text"] for fact in facts)
    assert load(CATS).changed == 3


HEADS = st.lists(
    st.builds(
        PassageHead,
        input=st.sampled_from("abc"),
        key=st.sampled_from(["1", "2", "3", "http://x/1", "http://x/2"]),
        name=st.sampled_from(["Mercury", "mercury", "Hermes"]),
        aliases=st.sampled_from([(), ("Mercury",), ("Hermes",)]),
        label=st.just("Concept"),
        fingerprint=st.uuids().map(str),
    ),
    unique_by=lambda head: (head.input, head.key),
)


@given(HEADS, st.randoms())
def test_merging_ignores_order_and_never_joins_two_keys_of_one_input(heads, rng):
    groups = group_passages(heads)
    assert sorted(head for group in groups for head in group) == sorted(heads)
    assert all(len({head.input for head in group}) == len(group) for group in groups)
    shuffled = rng.sample(heads, len(heads))
    assert set(map(frozenset, group_passages(shuffled))) == set(map(frozenset, groups))
