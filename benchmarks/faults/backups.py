"""Carries a graph to another home and on to someone else's server, and tries damaged backups."""

import os
from pathlib import Path
from random import Random

from commands import Command
from contents import contents, cypher, difference
from editions import ZOO, tables, wait_for_draft
from harness import check, fault, wait_for
from served import EDIT, GUESS, HINT, PLAY, QUIZ, Served

from riddlegraph.engine import Store
from riddlegraph.graph.server import LocalServer
from riddlegraph.graph.trained import Trained, write_trained
from riddlegraph.graph.view import collection_id
from riddlegraph.settings import Settings

_STRANGERS = """
CREATE (:Concept {name: 'Theirs'})-[:IN]->(:Collection {name: 'zoo', collection_id: 7}),
       (:Quiz {name: 'Monday'})-[:ASKS]->(:Riddle {text: 'Theirs'})
"""


@fault
def main(rng: Random, scratch: Path) -> None:
    first, second = tables(rng, scratch)
    first.load()
    second.load()
    server = Served()
    quiz, token = _review_and_play(server)
    server.stop()
    with Store() as store:
        write_trained(store.database, ZOO, Trained.SOLVER, rng.randbytes(10_000))
    original = contents(None)
    _leave_a_killed_ingest(first.start("never published"))
    Command("backup", file := scratch / "graph.backup").must_succeed()
    Command("stop").must_succeed()

    os.environ["RIDDLEGRAPH_HOME"] = str(scratch / "second home")
    _leave_a_killed_ingest(first.start("never published"))
    _kill_a_restore(file)
    Command("restore", file).must_succeed()
    found = contents(None)
    claim = f"Another home has all {original.total():,} nodes and edges, and no killed draft"
    check(found == original, claim, difference(original, found))
    Command("backup", file).must_succeed()
    Command("stop").must_succeed()

    address = LocalServer(scratch / "outside").ensure_running()
    os.environ.update(NEO4J_URI=address.bolt_uri, NEO4J_PASSWORD=address.password)
    cypher(_STRANGERS, Settings())
    strangers = contents(None)
    server = Served()
    _try_damaged(rng, file)
    Command("restore", file).must_succeed()
    found = contents(None)
    claim = "An outside server has them too, beside its owner's"
    check(found == original + strangers, claim, difference(original + strangers, found))
    resumed = server.player(PLAY, link=quiz["link"], t=token)
    check(resumed["score"] > 0, "Its running API takes up a play that began in the first home")
    check(server.editor(QUIZ, q="Monday") == quiz, "It has the decisions, edits and tallies")
    check(server.riddle_ids(ZOO) == second.riddles, "It gives the same riddles, by the same ids")
    server.stop()
    Command("restore", file).check_refused("Restoring twice", "Nothing was changed")


def _review_and_play(server: Served) -> tuple[dict, str]:
    quiz = server.publish("Monday", ZOO)
    item = quiz["items"][0]
    server.editor(EDIT, q="Monday", v=quiz["version"], item=item["id"], hint="Reworded.")
    Command("quiz", "approve", "Monday", 1, 2).must_succeed()
    Command("quiz", "reject", "Monday", 3, "--replace").must_succeed()
    turn = server.player(HINT, r=item["id"], t=server.player(PLAY, link=quiz["link"])["token"])
    turn = server.player(GUESS, r=item["id"], t=turn["token"], text=item["riddle"]["answer"])
    return server.editor(QUIZ, q="Monday"), turn["token"]


def _leave_a_killed_ingest(ingest: Command) -> None:
    wait_for_draft(ingest)
    ingest.kill()
    ingest.wait()


def _kill_a_restore(file: Path) -> None:
    restore = Command("restore", file)
    nodes = "MATCH (node:Passage {collection_id: $id}) RETURN node LIMIT 1"
    wait_for(lambda: cypher(nodes, id=collection_id(ZOO)), 0.01)
    restore.kill()
    restore.wait()
    with Store() as store:
        check(not store.collections(), "A killed restore shows readers nothing")


def _try_damaged(rng: Random, file: Path) -> None:
    before, whole = contents(None), file.read_bytes()
    for _ in range(3):
        at = rng.randrange(10, len(whole))  # The first ten bytes hold a date, which may be any.
        flipped = whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :]
        for damage, content in (("cut", whole[:at]), ("changed", flipped)):
            (damaged := file.with_name("damaged")).write_bytes(content)
            Command("restore", damaged).check_refused(f"{damage} at {at:,}", "riddlegraph backup")
    check(contents(None) == before, "The damaged backups changed nothing")


if __name__ == "__main__":
    main()
