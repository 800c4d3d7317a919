"""Tables, abstracts and documents all the way into the graph, and out again as riddles."""

import csv
import io
from pathlib import Path

import openpyxl
import pytest

from riddlegraph.engine.ask import riddles
from riddlegraph.engine.concepts import concept_page, facts_of
from riddlegraph.engine.load import ingest
from riddlegraph.errors import BadInput

SAMPLES = Path(__file__).with_name("samples")
ANIMALS = SAMPLES / "animal-table.csv"
ROWS = list(csv.reader(ANIMALS.read_text("utf-8").splitlines()))
SPANISH = "La nutria es un mamífero que vive en los ríos y se alimenta de peces y cangrejos."


def graph(store, collection):
    concepts = concept_page(store, collection, first=200).concepts
    facts = facts_of(store, collection, [concept.id for concept in concepts])
    return {
        concept: [(fact.clue, fact.negated, fact.marker, fact.source) for fact in found]
        for concept, found in zip(map(repr, concepts), facts, strict=True)
    }


@pytest.fixture(scope="module")
def table(store, new_collection):
    ingest(store, "table", [ANIMALS], collection=(name := new_collection()), input_name="animals")
    return name


def test_the_same_table_saved_other_ways_is_the_same_graph(store, table, collection, tmp_path):
    loud = [[cell.upper() for cell in ROWS[0]], *ROWS[:0:-1]]
    csv.writer(text := io.StringIO(), delimiter=";").writerows([["Class 4"], [], *loud, []])
    (tmp_path / "a.txt").write_text(text.getvalue(), "utf-16")
    ingest(store, "table", [tmp_path / "a.txt"], collection=collection, input_name="animals")
    assert graph(store, collection) == graph(store, table)

    workbook = openpyxl.Workbook()
    for row in ROWS:
        workbook.active.append([{"yes": True, "no": False}.get(cell, cell) for cell in row])
    workbook.save(tmp_path / "a.xlsx")
    report = ingest(store, "table", [tmp_path / "a.xlsx"], collection=table, input_name="animals")
    assert (report.unchanged, report.changed, report.added) == (len(ROWS) - 1, 0, 0)


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_a_table_gives_riddles_whose_citations_are_its_cells(store, table, difficulty):
    cells = {
        f"{row[0]}, {heading}: {cell}"
        for row in ROWS[1:]
        for heading, cell in zip(ROWS[0], row, strict=True)
    }
    batch = riddles(store, table, count=None, difficulty=difficulty)
    assert len(batch.riddles) >= len(ROWS) // 2
    cited = {clue.source.sentence for riddle in batch.riddles for clue in riddle.clues}
    assert {sentence for sentence in cited if not sentence.startswith("WordNet")} <= cells


def test_a_handout_with_no_headings_gives_fifteen_questions_of_each_kind(store, collection):
    handout = SAMPLES / "restless-earth.txt"
    ingest(store, "document", [handout], collection=collection)
    text = " ".join(handout.read_text("utf-8").split())
    for kind in ("concept", "cloze"):
        found = riddles(store, collection, kind=kind, count=15, seed=1).riddles
        assert len({riddle.text for riddle in found}) == 15
        assert all(clue.source.sentence in text for riddle in found for clue in riddle.clues)


@pytest.mark.parametrize(
    ("source", "content", "language"),
    [
        ("abstracts", f"title,text\nNutria,{SPANISH}", "Spanish"),
        ("table", f"name,description\nNutria,{SPANISH}", "Spanish"),
        ("document", f"Nutria\n\n{SPANISH}", "Spanish"),
        ("document", "カワウソは川に住む哺乳類で、魚やカニを食べて暮らしています。", "Japanese"),
    ],
)
def test_another_language_is_refused_by_name(
    store, collection, tmp_path, source, content, language
):
    (path := tmp_path / "a.txt").write_text(content)
    with pytest.raises(BadInput, match=f"is in {language}"):
        ingest(store, source, [path], collection=collection)
    assert collection not in [found.name for found in store.collections()]
