"""An input of any size for each source. All but the table are cut from the data folder."""

import csv
import gzip
import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple
from urllib.parse import quote

import docx
import orjson
from rdflib import Graph, Literal, URIRef

from ..abstracts import read_abstracts, spread, write_abstracts
from ..bench import Bench
from ..timing import Work
from . import bare, wiki

_CLASSES = "mammal bird reptile fish insect amphibian mollusc".split()
_HABITATS = "forest desert savanna swamp river lake sea cave tundra grassland".split()
_FLAGS = "has fur,has feathers,lays eggs,can fly,can swim,has a tail,venomous,has claws".split(",")


class Input(NamedTuple):
    file: Path
    bare: Work
    api: str | None = None
    """Where the command and Python fetch the same content. An upload may not name an address."""


def abstracts(bench: Bench, size: int) -> Input:
    texts = _animals(bench, size)
    rows = [{"title": title, "text": text} for title, text in texts.items()]
    return _prose(write_abstracts(bench.folder / f"animals-{size}.jsonl", rows), texts.values())


def dbpedia(bench: Bench, size: int) -> Input:
    texts, graph = _animals(bench, size), Graph()
    abstract = URIRef("http://dbpedia.org/ontology/abstract")
    for title, text in texts.items():
        resource = URIRef(f"http://dbpedia.org/resource/{quote(title.replace(' ', '_'))}")
        graph.add((resource, abstract, Literal(text, lang="en")))
    graph.serialize(file := bench.folder / f"abstracts-{size}.nt", "nt", encoding="utf-8")
    return _prose(file, texts.values())


def wikipedia(bench: Bench, size: int) -> Input:
    texts = _animals(bench, size)
    (file := bench.folder / f"reply-{size}.json").write_bytes(wiki.extracts(texts, texts))
    api = bench.cleanup.enter_context(wiki.serving(texts))
    return _prose(file, texts.values())._replace(api=api)


def document(bench: Bench, size: int) -> Input:
    texts, handout = _animals(bench, size), docx.Document()
    for title, text in texts.items():
        handout.add_heading(title)
        handout.add_paragraph(text)
    handout.save(str(file := bench.folder / f"handout-{size}.docx"))
    return Input(file, partial(bare.fill_a_gap, list(texts.values())))


def conceptnet(bench: Bench, size: int) -> Input:
    """The best-supported assertions of Open Mind Common Sense, which come first."""
    lines = _lines(bench.data_file("conceptnet/omcs_train100k.txt.gz"))[:size]
    (file := bench.folder / f"assertions-{size}.txt").write_text("".join(lines), "utf-8")
    return Input(file, partial(bare.write_rows, bench, [line.split("\t") for line in lines]))


def table(bench: Bench, size: int) -> Input:
    """Made-up animals, with twelve attributes each."""
    random = Random(0)
    rows = [
        [
            "".join(random.choice("bdgklmnprst") + random.choice("aeiou") for _ in range(4)),
            *(random.choice(values) for values in (_CLASSES, _HABITATS, "0246")),
            str(random.randint(1, 5000)),
            *random.choices(["yes", "no"], k=len(_FLAGS)),
        ]
        for _ in range(size)
    ]
    header = ["animal", "class", "habitat", "legs", "weight (kg)", *_FLAGS]
    file = write_csv(bench.folder / f"table-{size}.csv", [header, *rows])
    return Input(file, partial(bare.write_rows, bench, rows))


def museum(bench: Bench, size: int) -> Input:
    """The Art Institute of Chicago's described paintings."""
    header, *rows = csv.reader(_lines(bench.data_file("museums/en/artic_paintings.csv.gz")))
    column = header.index("description")
    rows = spread([row for row in rows if len(row[column]) > 100], size)
    texts = [re.sub("<.*?>", "", row[column]) for row in rows]
    file = write_csv(bench.folder / f"paintings-{size}.csv", [header, *rows])
    return Input(file, partial(bare.fill_a_gap, texts))


def characters(bench: Bench, size: int) -> Input:
    """makemeahanzi's entries for the commonest characters."""
    ranked = bench.data_file("hanzi/cc-riddle/once_table.txt").read_text("utf-8").splitlines()
    wanted = {row[0] for row in ranked[:size]}
    lines = _lines(bench.data_file("hanzi/makemeahanzi/dictionary.txt.gz"))
    lines = [line for line in lines if orjson.loads(line)["character"] in wanted]
    (file := bench.folder / f"dictionary-{size}.txt").write_text("".join(lines), "utf-8")
    return Input(file, partial(bare.write_rows, bench, [[line] for line in lines]))


INPUTS: dict[str, tuple[Callable[[Bench, int], Input], int]] = {
    "abstracts": (abstracts, 30),
    "dbpedia": (dbpedia, 30),
    "wikipedia": (wikipedia, 30),
    "document": (document, 5),
    "conceptnet": (conceptnet, 1_000),
    "table": (table, 100),
    "museum": (museum, 10),
    "characters": (characters, 350),
}
"""By source: the maker of its input, and its usual size."""


def write_csv(path: Path, rows: Iterable[Sequence[str]]) -> Path:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return path


def _animals(bench: Bench, size: int) -> dict[str, str]:
    return {a["title"]: a["text"] for a in spread(read_abstracts(bench, "animals.jsonl.gz"), size)}


def _prose(file: Path, texts: Iterable[str]) -> Input:
    return Input(file, partial(bare.parse, list(texts)))


def _lines(path: Path) -> list[str]:
    with gzip.open(path, "rt", encoding="utf-8", newline="") as file:
        return list(file)
