"""Fills the disk under the home, under the cache, and under each file that a command writes."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random

from commands import Command
from editions import ZOO, Edition, tables
from harness import check, fault, isolate, wait_for
from served import EDIT, QUIZ, Refused, Served

from riddlegraph.settings import cache_folder

_FULL = ("No space left", "is full")


@fault
def main(rng: Random, scratch: Path) -> None:
    with _disk(scratch / "home", "200m") as home, _disk(scratch / "small", "8m") as small:
        first, second = tables(rng, scratch)
        first.load()
        _home(rng, home, first, second)
        Command("stop").must_succeed()
        with _filled(home):
            Command("riddles", "-c", ZOO).check_refused("Starting Neo4j", *_FULL)
        second.check_loaded("With room again it starts, and the graph is whole")
        _outputs(small)
        _cache(small, first)


def _outputs(disk: Path) -> None:
    Command("quiz", "create", "all", "-c", ZOO, "--all").must_succeed()
    for name, arguments in {
        "graph.backup": ["backup"],
        "zoo.ttl": ["rdf", "-c", ZOO, "--output"],
        "quiz.xml": ["quiz", "export", "all", "--format", "moodle", "--output"],
    }.items():
        (file := disk / name).write_text("An older, good file.")
        with _filled(disk, leaving=4096):
            Command(*arguments, file).check_refused(f"Writing {name}", str(file))
        left = {path.name: path.read_bytes()[:30] for path in disk.iterdir()}
        check(left == {name: b"An older, good file."}, "The older file stands, alone", left)
        file.unlink()


def _cache(disk: Path, edition: Edition) -> None:
    """WordNet's tables are the one entry that can be made without a network."""
    for entry in cache_folder().iterdir():
        if entry.is_dir() and not entry.name.startswith("wordnet-"):
            (disk / entry.name).symlink_to(entry)
    with _filled(disk):
        command = edition.start("other", RIDDLEGRAPH_CACHE=disk)
        command.check_refused("Filling the cache", *_FULL)
    halves = [path for path in disk.iterdir() if path.is_dir() and not path.is_symlink()]
    check(not halves, "The cache keeps no half of an entry", halves)


def _home(rng: Random, disk: Path, first: Edition, second: Edition) -> None:
    server = Served()
    quiz = server.publish("Monday", ZOO)
    edit = {"q": "Monday", "item": quiz["items"][0]["id"]}
    version = server.editor(EDIT, v=quiz["version"], hint="Saved.", **edit)["version"]
    with _filled(disk, leaving=rng.randrange(100_000)):
        second.start().check_refused("Loading into a full home", *_FULL)
        try:
            server.editor(EDIT, v=version, hint="Long. " * 300, **edit)
            hint = ("Long. " * 300).strip()
        except Refused as refusal:
            check(any(cause in str(refusal) for cause in _FULL), f"An edit: {refusal}")
            hint = "Saved."
        health = server.health()
        check((health == 200) == _answers(server), f"Health says {health}, which is true")
    seconds = wait_for(lambda: server.health() == 200)
    hints = server.editor(QUIZ, q="Monday")["items"][0]["riddle"]["hints"]
    check(hints == [hint], f"With room again, the API is back in {seconds:.0f} s, edits and all")
    first.load()
    first.check_loaded("The collection is as it was")
    second.load()
    second.check_loaded("Loading again gives a clean run's graph")
    server.stop()


def _answers(server: Served) -> bool:
    with suppress(Refused):
        return bool(server.editor(QUIZ, q="Monday"))
    return False


@contextmanager
def _disk(folder: Path, size: str) -> Iterator[Path]:
    folder.mkdir()
    subprocess.check_call(["mount", "-t", "tmpfs", "-o", f"size={size}", "tmpfs", folder])
    try:
        yield folder
    finally:
        Command("stop").wait()
        subprocess.check_call(["umount", "--lazy", folder])


@contextmanager
def _filled(disk: Path, leaving: int = 0) -> Iterator[None]:
    with (filler := disk / "filler").open("wb", buffering=0) as stream:
        with suppress(OSError):
            while True:
                stream.write(bytes(1_000_000))
        stream.truncate(stream.tell() - leaving)
    try:
        yield
    finally:
        filler.unlink()


if __name__ == "__main__":
    isolate()
    main()
