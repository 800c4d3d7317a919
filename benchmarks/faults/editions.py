"""Generated inputs, each with the graph that a clean run makes of it."""

import csv
import json
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from random import Random

from commands import Command
from contents import Contents, contents, cypher, difference
from harness import check, wait_for

from riddlegraph.engine import Store
from riddlegraph.engine.ask import riddles
from riddlegraph.engine.load import ingest, remove

ZOO = "zoo"
_INPUT = "animals"
_SYLLABLES = "ba dor fen gu kal lim mo nar pi quo rus tav vel wom zi".split()
_COLOURS = "red blue green yellow black white purple orange brown grey pink golden".split()
_PARTS = """tail crest beak mane horn fin shell tongue snout neck belly throat wing claw
    whisker tusk antler hoof pouch hump collar stripe spot eye ear nose chin chest paw""".split()
_NAMES = ["".join(parts) for parts in product(_SYLLABLES, repeat=3)]
_FEATURES = [f"{colour} {part}" for colour, part in product(_COLOURS, _PARTS)]
_CLASSES = "mammal bird reptile fish insect amphibian".split()


@dataclass(frozen=True)
class Edition:
    """One state of the collection's only input. Loading it replaces any other."""

    source: str
    file: Path
    clean: Contents
    riddles: list[str]
    """The ids that `served.RIDDLES` gives, in the script's own home."""
    cpu_seconds: float
    """What the clean run's main process took."""

    def start(self, collection: str = ZOO, **environment: object) -> Command:
        arguments = ("ingest", self.source, self.file, "--collection", collection, "--as", _INPUT)
        return Command(*arguments, **environment)

    def load(self, collection: str = ZOO) -> None:
        """In this process, which spares a command's imports."""
        with Store() as store:
            ingest(store, self.source, [self.file], collection=collection, input_name=_INPUT)

    def check_loaded(self, claim: str) -> None:
        found = contents(ZOO)
        check(found == self.clean, claim, difference(self.clean, found))


def tables(rng: Random, scratch: Path, size: int = 60) -> list[Edition]:
    """Two tables of invented animals. The second drops some, changes some and adds more."""
    names = rng.sample(_NAMES, 3 * size // 2)
    features = rng.sample(_FEATURES, len(_FEATURES))

    def row(name: str) -> list[str]:
        own = "; ".join(features.pop() for _ in range(3))
        return [name, rng.choice(_CLASSES), own, *rng.choices(["yes", "no"], k=3)]

    first = [row(name) for name in names[:size]]
    second = first[size // 3 :] + [row(name) for name in names[5 * size // 6 :]]
    second = list({animal[0]: animal for animal in second}.values())
    header = ["animal", "class", "has", "lays eggs", "can fly", "venomous"]
    paths = [scratch / "first.csv", scratch / "second.csv"]
    for path, rows in zip(paths, (first, second), strict=True):
        with path.open("w", newline="") as file:
            csv.writer(file).writerows([header, *rows])
    return [_clean_run("table", path) for path in paths]


def prose(rng: Random, scratch: Path, size: int = 130) -> Edition:
    """Short texts on invented animals: by default, enough for the parser to start workers."""
    text = "The {} is a small {}. It has a {}. It also has a {}."
    records = [
        {"title": name, "text": text.format(name, rng.choice(_CLASSES), *rng.sample(_FEATURES, 2))}
        for name in rng.sample(_NAMES, size)
    ]
    (path := scratch / "prose.json").write_text(json.dumps(records))
    return _clean_run("abstracts", path)


def riddle_ids() -> list[str]:
    with Store() as store:
        return [riddle.id for riddle in riddles(store, ZOO, count=20, choices=3, seed=1).riddles]


def wait_for_draft(command: Command) -> None:
    """Until an ingest has begun to write, which is the part that a fault could spoil."""
    drafts = "MATCH (collection:Collection {untidy: true}) RETURN collection"
    wait_for(lambda: not command.is_running() or cypher(drafts), 0.1)


def _clean_run(source: str, path: Path) -> Edition:
    """In a graph that lacks the collection, and is left without it."""
    command = Edition(source, path, Contents(), [], 0).start().must_succeed()
    edition = Edition(source, path, contents(ZOO), riddle_ids(), command.cpu_seconds)
    with Store() as store:
        remove(store, ZOO)
    return edition
