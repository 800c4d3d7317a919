"""Solves riddles that anyone wrote: by rules, and by a trained network where there is one."""

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING

from ....graph.riddles import Solution
from ....graph.trained import Trained, read_trained, trained_revision
from ..script import Script
from .evidence import bare
from .rules import Match, RuleSolver

if TYPE_CHECKING:
    from ....graph.snapshot import Snapshot
    from ....graph.view import View
    from ..learning.solver import NeuralSolver

_RULES_WEIGHT = 0.3
_RULES_KEPT = 10


class Solver:
    def __init__(self, script: Script, neural: "NeuralSolver | None" = None) -> None:
        self._rules = RuleSolver(script)
        self._neural = neural

    def solve(self, text: str, limit: int) -> list[Solution]:
        """Scores are shares of 1, among the characters that were weighed."""
        matches = self._matches(text)
        ranked = sorted(matches, key=lambda glyph: -matches[glyph].score)
        weights = [math.exp(matches[glyph].score - matches[ranked[0]].score) for glyph in ranked]
        total = sum(weights)
        return [
            Solution(glyph, round(weight / total, 4), "；".join(matches[glyph].reasons) or None)
            for glyph, weight in zip(ranked[:limit], weights, strict=False)
        ]

    def scores(self, text: str, also: Iterable[str] = ()) -> dict[str, float]:
        """Scores that can be compared, for the likeliest characters and those in `also`."""
        return {glyph: match.score for glyph, match in self._matches(text, also).items()}

    def _matches(self, text: str, also: Iterable[str] = ()) -> dict[str, Match]:
        text, also = bare(text), list(also)
        ruled = self._rules.matches(text, also)
        if not (self._neural and text):
            return ruled
        best = sorted(ruled, key=lambda glyph: -ruled[glyph].score)[:_RULES_KEPT]
        learnt = self._neural.matches(text, [*best, *also])
        ruled |= self._rules.matches(text, learnt.keys() - ruled.keys())
        return {
            glyph: Match(
                match.score + _RULES_WEIGHT * ruled[glyph].score,
                max(ruled[glyph].reasons, match.reasons, key=len),
            )
            for glyph, match in learnt.items()
        }


def solver_of(snapshot: "Snapshot") -> Solver:
    """The collection's solver, kept until the collection changes or is trained again."""
    revision = trained_revision(snapshot, Trained.SOLVER)
    kept: dict[str | None, Solver] = snapshot.remember("character solver", dict)
    if (solver := kept.get(revision)) is None:
        kept.clear()
        solver = kept[revision] = load_solver(snapshot, Script.of(snapshot))
    return solver


def load_solver(view: "View", script: Script) -> Solver:
    if not (stored := read_trained(view, Trained.SOLVER)):
        return Solver(script)
    from ..learning.solver import NeuralSolver

    return Solver(script, NeuralSolver.load(stored, script))
