"""Kills the ingest, the API and Neo4j at random moments, while an editor makes edits."""

import os
import signal
import time
from pathlib import Path
from random import Random

import click
import psutil
from commands import Command
from editions import ZOO, Edition, prose, tables, wait_for_draft
from editor import Editor
from harness import check, fault, wait_for
from served import Served

from riddlegraph.engine.server import local_status
from riddlegraph.settings import Settings

_UPLOAD = """mutation($c: String!, $text: String!) {
  ingest(collection: $c, source: "table", name: "animals.csv", text: $text) { id }
}"""
_JOB = "query($id: ID!) { job(id: $id) { state errorCode } }"
_VICTIMS = [
    ("the ingest", "Neo4j", "the API"),
    ("the ingest",),
    ("Neo4j",),
    ("the ingest", "a worker"),
    ("Neo4j", "the API"),
]
_EXPECTED_ERRORS = {"no connection", "DATABASE_UNAVAILABLE", "LIMIT_EXCEEDED", "CONFLICT"}
"""A request may wait a minute for Neo4j, and its edit may then overtake the next."""


@fault
@click.option("--rounds", default=20, show_default=True)
def main(rng: Random, scratch: Path, rounds: int) -> None:
    _kill_the_first_start(rng, scratch / "home")
    editions, texts = tables(rng, scratch), prose(rng, scratch)
    loaded = editions[0]
    loaded.load()
    server = Served("--workers=2")
    server.publish("Monday", ZOO)
    editor = Editor(server, "Monday", rng.random())
    for number in range(1, rounds + 1):
        coming = texts if number % 6 == 0 else editions[number % 2]
        victims = _VICTIMS[number % len(_VICTIMS)]
        print(f"Round {number}: loading {coming.file.name}, killing {' and '.join(victims)}")
        _round(rng, server, loaded, coming, victims)
        loaded = coming
    editor.finish()
    check(editor.acknowledged and not editor.lost, f"{editor.acknowledged} edits kept", editor.lost)
    check(editor.errors.keys() <= _EXPECTED_ERRORS, f"The editor was told: {dict(editor.errors)}")
    _freeze_neo4j(server)
    _kill_under_jobs(server, editions[0])
    server.stop()


def _kill_the_first_start(rng: Random, home: Path) -> None:
    """Neo4j is making its files then."""
    command = Command("quiz", "list")
    wait_for((home / "neo4j/data/databases/system").exists, 0.01)
    [neo4j] = psutil.Process(command.pid).children()
    moment = sum(neo4j.cpu_times()[:2]) + rng.uniform(0, 3)
    wait_for(lambda: not command.is_running() or sum(neo4j.cpu_times()[:2]) > moment, 0.01)
    neo4j.kill()
    command.wait()
    again = Command("quiz", "list")
    check(again.wait() == 0, "A home works after Neo4j was killed in its first start", again.output)


def _round(
    rng: Random, server: Served, loaded: Edition, coming: Edition, victims: tuple[str, ...]
) -> None:
    ingest = coming.start()
    if rng.random() < 0.75:
        wait_for_draft(ingest)
    ingest.wait_until(rng.uniform(ingest.cpu_seconds, coming.cpu_seconds))
    if "the ingest" in victims:
        ingest.kill()
    if "Neo4j" in victims:
        _kill_neo4j()
    if "a worker" in victims:
        rng.choice(server.command.workers()).kill()
    if "the API" in victims:
        server.kill_and_restart()
    seconds = wait_for(lambda: server.health() == 200)
    check(local_status(Settings()), f"Health says 200 after {seconds:.0f} s, and Neo4j runs")
    if ingest.wait() == 1:
        ingest.check_refused("The ingest", "Neo4j")
    wait_for(lambda: not ingest.helpers())
    seen = server.riddle_ids(ZOO)
    which = "new" if seen == coming.riddles else "old"
    check(seen in (loaded.riddles, coming.riddles), f"Readers get the {which} edition", seen)
    coming.load()
    coming.check_loaded("Loading again gives a clean run's graph")


def _kill_neo4j() -> None:
    os.kill(local_status(Settings()).pid, signal.SIGKILL)
    wait_for(lambda: not local_status(Settings()), 0.001)


def _freeze_neo4j(server: Served) -> None:
    neo4j = psutil.Process(local_status(Settings()).pid)
    neo4j.suspend()
    began = time.monotonic()
    status = server.health()
    check(status == 503, f"Neo4j frozen: health says {status} in {time.monotonic() - began:.0f} s")
    neo4j.resume()
    wait_for(lambda: server.health() == 200)


def _kill_under_jobs(server: Served, edition: Edition) -> None:
    for victim, kill in (("Neo4j", _kill_neo4j), ("the API", server.kill_and_restart)):
        id = server.editor(_UPLOAD, c=f"under {victim}", text=edition.file.read_text("utf-8"))["id"]
        wait_for(lambda id=id: server.editor(_JOB, id=id)["state"] != "WAITING", 0.01)
        kill()
        wait_for(lambda: server.health() == 200)
        seconds = wait_for(lambda id=id: server.editor(_JOB, id=id)["state"] != "RUNNING", 1)
        job = server.editor(_JOB, id=id)
        claim = f"An upload under which {victim} was killed ends after {seconds:.0f} s: {job}"
        check(job["errorCode"] in (None, "INTERRUPTED", "DATABASE_UNAVAILABLE"), claim)


if __name__ == "__main__":
    main()
