"""The two collections that the targets share, each loaded once."""

from functools import cache
from pathlib import Path

from riddlegraph.engine.load import remove

from ..abstracts import Abstract, read_abstracts, spread, write_abstracts
from ..bench import Bench
from .usage import Usage, usage_of

_FILES = {"zoology": "zoology.jsonl", "mixed": "mixed.jsonl.gz"}


def abstracts_of(bench: Bench, corpus: str) -> list[Abstract]:
    abstracts = read_abstracts(bench, _FILES[corpus])
    return spread(abstracts, bench.scaled(len(abstracts)))


def file_of(bench: Bench, corpus: str) -> Path:
    if bench.scale == 1:
        return bench.data_file(f"abstracts/{_FILES[corpus]}")
    return write_abstracts(bench.folder / f"{corpus}.jsonl", abstracts_of(bench, corpus))


def load_anew(bench: Bench, collection: str, file: Path) -> Usage:
    """The whole `ingest abstracts` command, into an empty collection."""
    if bench.has(collection):
        remove(bench.store, collection)
    return usage_of(bench, "ingest", "abstracts", file, "--collection", collection)


@cache
def first_load(bench: Bench, corpus: str) -> Usage:
    return load_anew(bench, corpus, file_of(bench, corpus))


def loaded(bench: Bench, corpus: str) -> str:
    """The collection's name. A kept home has it already."""
    if not bench.has(corpus):
        first_load(bench, corpus)
    return corpus
