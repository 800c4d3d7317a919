"""Presses Ctrl-C at random moments: in imports, Neo4j's start, parsing, writing and waiting."""

import signal
from pathlib import Path
from random import Random

import click
from commands import Command
from editions import ZOO, prose, riddle_ids, tables, wait_for_draft
from harness import check, fault, wait_for

from riddlegraph.engine import Store

_PYTHONS_START = 0.15
"""Seconds of processor time. Until the command's first line runs, Ctrl-C is Python's to report."""


@fault
@click.option("--rounds", default=8, show_default=True)
def main(rng: Random, scratch: Path, rounds: int) -> None:
    for step in ("Setting Neo4j's password", "Starting Neo4j"):
        command = Command("quiz", "list")
        wait_for(lambda c=command, step=step: step in c.output or not c.is_running(), 0.01)
        _interrupt(command, f"in the first run, at {step!r}")
    editions, texts = tables(rng, scratch), prose(rng, scratch)
    editions[0].load()
    whole = [edition.riddles for edition in (*editions, texts)]

    for number in range(rounds):
        edition = editions[riddle_ids() == editions[0].riddles]
        ingest = edition.start()
        if number % 2:
            wait_for_draft(ingest)
        ingest.wait_until(rng.uniform(max(_PYTHONS_START, ingest.cpu_seconds), edition.cpu_seconds))
        _interrupt(ingest, f"{ingest.cpu_seconds / edition.cpu_seconds:.0%} into an ingest")
        check(riddle_ids() in whole, "Readers get a whole edition")

    for moment in (0.1, rng.uniform(0.2, 2)):
        ingest = texts.start()
        _wait_for_workers(ingest, moment)
        _interrupt(ingest, f"{moment:.1f} s into the parser's work")
        check(riddle_ids() in whole, "Readers get a whole edition")

    with Store() as store, store.drafting(ZOO):
        ingest = editions[1].start()
        wait_for(lambda: "lock" in ingest.output)
        _interrupt(ingest, "while it waits for another ingest")
    editions[1].load()
    editions[1].check_loaded("Loading again gives a clean run's graph")

    server = Command("serve", "--port=0", "--workers=2")
    _wait_for_workers(server, 0.3)
    _interrupt(server, "while the API's workers start")


def _wait_for_workers(command: Command, cpu_seconds: float) -> None:
    def have_worked() -> bool:
        workers = command.workers()
        return any(sum(worker.cpu_times()[:2]) > cpu_seconds for worker in workers)

    wait_for(lambda: not command.is_running() or have_worked(), 0.02)


def _interrupt(command: Command, moment: str) -> None:
    command.signal_all(signal.SIGINT)
    seconds = wait_for(lambda: not command.is_running() and not command.helpers(), 0.05)
    had_finished = command.wait() in (0, -signal.SIGINT)  # The latter, while Python shuts down.
    is_clear = had_finished or command.last_line.startswith("Interrupted.")
    check(
        is_clear and "Traceback" not in command.output,
        f"Ctrl-C {moment}: status {command.wait()} after {seconds:.1f} s",
        command.output,
    )


if __name__ == "__main__":
    main()
