"""Runs three API servers on one Neo4j, addressed as a cluster is, and compares their answers."""

from pathlib import Path
from random import Random

from editions import ZOO, tables
from harness import check, fault, wait_for
from served import EDIT, GUESS, HINT, PLAY, QUIZ, RIDDLES, Refused, Served

from riddlegraph.graph.server import LocalServer

_BY_ID = "query($id: ID!) { riddle(id: $id) { id text choices hints solutions } }"


@fault
def main(rng: Random, scratch: Path) -> None:
    first, second = tables(rng, scratch)
    first.load()
    neo4j = LocalServer(scratch / "home")
    address = neo4j.ensure_running()
    uri = address.bolt_uri.replace("bolt", "neo4j")
    outside = {"NEO4J_URI": uri, "NEO4J_PASSWORD": address.password}
    workers = [Served(f"--workers={count}", **outside) for count in (2, 1, 1)]
    a, b, c = rng.sample(workers, 3)

    batches = [worker.editor(RIDDLES, c=ZOO)["riddles"] for worker in workers]
    check(batches[0] and batches.count(batches[0]) == 3, "One seed gives the same riddles and ids")
    rebuilt = [rng.choice(workers).editor(_BY_ID, id=riddle["id"]) for riddle in batches[0]]
    check(rebuilt == batches[0], "An id means the same riddle on each")

    quiz = a.publish("Monday", ZOO)
    item = quiz["items"][0]
    edit = {"q": "Monday", "v": quiz["version"], "item": item["id"]}
    b.editor(EDIT, hint="Reworded.", **edit)
    seen = [worker.editor(QUIZ, q="Monday")["items"][0]["riddle"]["hints"] for worker in workers]
    check(seen == [["Reworded."]] * 3, "Each sees an edit at once", seen)
    try:
        outcome = c.editor(EDIT, hint="Too late.", **edit)
    except Refused as refusal:
        outcome = refusal.args[0]
    check(outcome == "CONFLICT", "Another refuses an edit to the version before", outcome)

    turn = b.player(HINT, r=item["id"], t=a.player(PLAY, link=quiz["link"])["token"])
    turn = c.player(GUESS, r=item["id"], t=turn["token"], text=item["riddle"]["answer"])
    check(turn["score"] == 8, "A play begins on one, takes a hint on one and ends on one", turn)

    second.load()
    check(all(w.riddle_ids(ZOO) == second.riddles for w in workers), "Each sees an ingest at once")

    neo4j.stop()
    check([w.health() for w in workers] == [503] * 3, "With Neo4j stopped, health says 503")
    supervisor = workers[0].command
    for process in supervisor.workers():
        process.kill()
    wait_for(lambda: "A worker could not start" in supervisor.output)
    neo4j.ensure_running()
    seconds = wait_for(lambda: all(worker.health() == 200 for worker in workers))
    is_back = all(worker.riddle_ids(ZOO) == second.riddles for worker in workers)
    check(is_back, f"Each is back by itself, the killed ones too, {seconds:.1f} s after Neo4j")
    for worker in workers:
        worker.stop()


if __name__ == "__main__":
    main()
