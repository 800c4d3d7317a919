"""An editor who keeps rewording a quiz's hints, and notices if a saved edit goes missing."""

import itertools
import threading
from collections import Counter
from random import Random

from served import EDIT, QUIZ, UNREACHABLE, Refused, Served


class Editor(threading.Thread):
    def __init__(self, server: Served, quiz: str, seed: float) -> None:
        super().__init__(daemon=True)
        self.acknowledged = 0
        self.lost: list[str] = []
        self.errors: Counter[str] = Counter()
        self._server, self._quiz, self._rng = server, quiz, Random(seed)
        self._allowed: dict[str, set[str]] = {}
        """For each riddle, the last acknowledged hint and those sent since with no answer."""
        self._finished = threading.Event()
        self.start()

    def run(self) -> None:
        for number in itertools.count():
            if self._finished.wait(0.5):
                return
            try:
                self._edit(f"Edit number {number}.")
            except Refused as refusal:
                self.errors[refusal.args[0]] += 1
            except UNREACHABLE:
                self.errors["no connection"] += 1

    def finish(self) -> None:
        self._finished.set()
        self.join()
        self._read()

    def _edit(self, hint: str) -> None:
        quiz = self._read()
        item = self._rng.choice(quiz["items"])["id"]
        self._allowed.get(item, set()).add(hint)
        self._server.editor(EDIT, q=self._quiz, v=quiz["version"], item=item, hint=hint)
        self._allowed[item] = {hint}
        self.acknowledged += 1

    def _read(self) -> dict:
        quiz = self._server.editor(QUIZ, q=self._quiz)
        for item in quiz["items"]:
            allowed, hints = self._allowed.get(item["id"]), item["riddle"]["hints"]
            if allowed and allowed.isdisjoint(hints):
                self.lost.append(f"{hints}, and not one of {allowed}")
        return quiz
