"""A class plays from one address, against two workers, while the collection is loaded again."""

import itertools
import statistics
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from typing import Any

import click
from editions import ZOO, Edition, tables
from harness import check, fault
from served import EDIT, GUESS, HINT, PLAY, QUIZ, UNREACHABLE, Refused, Served

_ASK = "query($c: String!) { riddles(collection: $c, count: 3) { riddles { id text } } }"
_GIVE_UP = """mutation($r: ID!, $t: String) {
  giveUp(riddle: $r, token: $t) { token attempt { riddle { answer } } }
}"""
_LONGEST_THOUGHT = 1.0


@fault
@click.option("--clients", default=64, show_default=True)
@click.option("--seconds", default=60, show_default=True, help="Or longer, until two ingests end.")
def main(rng: Random, scratch: Path, clients: int, seconds: int) -> None:
    editions = tables(rng, scratch)
    editions[0].start().must_succeed()
    server = Served("--workers=2", "--public")
    quiz = server.publish("Monday", ZOO)
    for version, item in enumerate(quiz["items"], quiz["version"]):
        server.editor(EDIT, q="Monday", v=version, item=item["id"], hint="Think again.")
    lesson = _Lesson(server, quiz)
    began = time.monotonic()
    with ThreadPoolExecutor(clients + 1) as threads:
        pupils = [threads.submit(lesson.attend, Random(rng.random())) for _ in range(clients)]
        watching = threads.submit(lesson.watch, editions)
        try:
            for ingests in itertools.count(1):
                editions[ingests % 2].start().must_succeed()
                if ingests >= 2 and time.monotonic() - began > seconds:
                    break
        finally:
            lesson.is_over.set()
    played = sum((pupil.result() for pupil in pupils), Counter())
    median, slowest = statistics.median(lesson.waits), max(lesson.waits)
    print(
        f"{clients} clients, {time.monotonic() - began:.0f} s, {ingests} ingests, "
        f"{len(lesson.waits):,} requests: median {median * 1000:.0f} ms, slowest {slowest:.1f} s"
    )
    check(not lesson.errors, "No request failed", (Counter(lesson.errors), server.command.output))
    seen = watching.result()
    check(seen.keys() == {"first.csv", "second.csv"}, f"Every batch was of one edition: {seen}")
    items = server.editor(QUIZ, q="Monday")["items"]
    tally = sum((Counter(item["tally"]) for item in items), Counter())
    check(tally == played, f"The tallies count every turn: {dict(tally)}", played)
    server.stop()


class _Lesson:
    def __init__(self, server: Served, quiz: dict[str, Any]) -> None:
        self.is_over = threading.Event()
        self.errors: list[str] = []
        self.waits: list[float] = []
        self._server, self._quiz = server, quiz

    def attend(self, rng: Random) -> Counter[str]:
        """Play the quiz again and again. Returns what the tallies should have gained."""
        played: Counter[str] = Counter()
        self._repeat(lambda: self._play(rng, played))
        return played

    def watch(self, editions: list[Edition]) -> dict[str, int]:
        """How often a seeded batch was exactly each edition's."""
        names = {tuple(edition.riddles): edition.file.name for edition in editions}
        seen: Counter[str] = Counter()
        self._repeat(lambda: seen.update([names.get(tuple(self._server.riddle_ids(ZOO)), "mixed")]))
        return dict(seen)

    def _repeat(self, work: Callable[[], object]) -> None:
        while not self.is_over.wait(0.05):
            try:
                work()
            except (Refused, AssertionError, *UNREACHABLE) as error:
                self.errors.append(repr(error))

    def _play(self, rng: Random, played: Counter[str]) -> None:
        def ask(query: str, **variables: Any) -> Any:
            self.is_over.wait(rng.uniform(0, _LONGEST_THOUGHT))
            began = time.monotonic()
            reply = self._server.player(query, **variables)
            self.waits.append(time.monotonic() - began)
            return reply

        turn = ask(PLAY, link=self._quiz["link"])
        for item in itertools.takewhile(lambda _: not self.is_over.is_set(), self._quiz["items"]):
            id, answer = item["id"], item["riddle"]["answer"]
            turn = ask(HINT, r=id, t=turn["token"])
            assert turn["attempt"]["hints"] == ["Think again."], "another hint was given"
            played["hintsTaken"] += 1
            turn = ask(GUESS, r=id, t=turn["token"], text="a teapot")
            assert not turn["correct"], "a wrong guess was accepted"
            played["wrongGuesses"] += 1
            if rng.random() < 0.7:
                turn = ask(GUESS, r=id, t=turn["token"], text=answer)
                assert turn["correct"], "the answer was refused"
                played["solved"] += 1
            else:
                turn = ask(_GIVE_UP, r=id, t=turn["token"])
                assert turn["attempt"]["riddle"]["answer"] == answer, "another answer was shown"
                played["givenUp"] += 1
            assert len(ask(_ASK, c=ZOO)["riddles"]) == 3, "a batch was short"


if __name__ == "__main__":
    main()
