"""Checks every riddle from the UCI Zoo table against the table itself.

    python benchmarks/zoo_truth.py zoo.data

Clues are read by their wording alone, so a clue that this script does not know counts as false.
"""

import csv
import re
import secrets
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

from riddlegraph.engine import Store
from riddlegraph.engine.ask import riddles
from riddlegraph.engine.concepts import concept_page, facts_of
from riddlegraph.engine.load import ingest, remove
from riddlegraph.ingest.sources.table import Table

COLUMNS = (
    "name,hair,feathers,eggs,milk,airborne,aquatic,predator,toothed,backbone,breathes,venomous,"
    "fins,legs,tail,domestic,catsize,type"
)
MEANINGS = {
    "have hair": "hair",
    "have feathers": "feathers",
    "lay eggs": "eggs",
    "feed my young on milk": "milk",
    "can fly": "airborne",
    "am aquatic": "aquatic",
    "am a predator": "predator",
    "have teeth": "toothed",
    "have a backbone": "backbone",
    "breathe air": "breathes",
    "am venomous": "venomous",
    "have fins": "fins",
    "have legs": "legs",
    "have a tail": "tail",
    "am domesticated": "domestic",
}

Row = dict[Any, str]


def is_true(clue: str, row: Row) -> bool:
    claim, denials = re.subn(r"do not |(?<=am) not|(?<=can)not", "", clue.removeprefix("I ")[:-1])
    if legs := re.fullmatch(r"have (\d) legs", claim):
        holds = row["legs"] == legs[1]
    elif claim in MEANINGS:
        holds = row[MEANINGS[claim]] != "0"
    elif denials and (foil := re.fullmatch(r"am (?:an? )?(\w+)", claim)):
        holds = row["name"] == foil[1].lower()
    else:
        return False
    return holds != bool(denials)


def report(store: Store, collection: str, animals: dict[str, list[Row]]) -> int:
    def fits(name: str, clues: list[str]) -> bool:
        return all(is_true(clue, row) for clue in clues for row in animals[name])

    concepts = concept_page(store, collection, first=200).concepts
    facts = facts_of(store, collection, [concept.id for concept in concepts])
    stored = [(c.name, f.clue) for c, own in zip(concepts, facts, strict=True) for f in own]
    faults = [f"{name}: {clue}" for name, clue in stored if not fits(name, [clue])]
    print(f"{len(stored):,} facts, {len(faults)} false")
    for difficulty in ("easy", "medium", "hard"):
        made = riddles(store, collection, count=None, difficulty=difficulty, seed=1).riddles
        clues = {riddle: [clue.text for clue in riddle.clues] for riddle in made}
        false = [r for r in made if not fits(r.answer, clues[r])]
        partial = [r for r in made if {n for n in animals if fits(n, clues[r])} - {*r.solutions}]
        print(
            f"{difficulty}: {len(made)} riddles, {sum(map(len, clues.values()))} clues, "
            f"{len(false)} with a false clue, {len(partial)} that miss a solution"
        )
        faults += [f"{riddle.answer}: {riddle.text}" for riddle in (*false, *partial)]
    print(*faults, sep="\n")
    return len(faults)


def main(path: Path) -> int:
    animals: dict[str, list[Row]] = defaultdict(list)
    for row in csv.DictReader(path.read_text("utf-8").splitlines(), COLUMNS.split(",")):
        animals[row["name"]].append(row)
    collection = f"zoo-truth-{secrets.token_hex(3)}"
    with Store() as store:
        ingest(store, Table(columns=COLUMNS), [path], collection=collection)
        try:
            return report(store, collection, animals)
        finally:
            remove(store, collection)


if __name__ == "__main__":
    sys.exit(bool(main(Path(sys.argv[1]))))
