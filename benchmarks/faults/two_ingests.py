"""Starts ingests at the same moment: in a new home, into one collection, and into two."""

from pathlib import Path
from random import Random

from commands import Command
from contents import contents, cypher
from editions import ZOO, tables, wait_for_draft
from harness import check, fault

from riddlegraph.settings import Settings


@fault
def main(rng: Random, scratch: Path) -> None:
    first, second = tables(rng, scratch)
    first.load("other")
    other = contents("other")

    holder = first.start()
    wait_for_draft(holder)
    waiter = second.start()
    holder.wait_until(rng.uniform(holder.cpu_seconds, first.cpu_seconds))
    holder.kill()
    check(waiter.wait() == 0, "An ingest takes over from a killed one", waiter.output)
    second.check_loaded("It leaves a clean run's graph")
    Command("stop").must_succeed()

    new = Settings(home=scratch / "new home")
    starts = [(first, ZOO), (second, ZOO), (first, "other")]
    rng.shuffle(starts)
    for ingest in [edition.start(name, RIDDLEGRAPH_HOME=new.home) for edition, name in starts]:
        check(ingest.wait() == 0, f"One of three first runs: {ingest.last_line}", ingest.output)
    check(contents(ZOO, new) in (first.clean, second.clean), "The shared collection is one run's")
    check(contents("other", new) == other, "The other collection is a clean run's")
    check(len(cypher("MATCH (graph:Riddlegraph) RETURN graph", new)) == 1, "The graph has one key")


if __name__ == "__main__":
    main()
