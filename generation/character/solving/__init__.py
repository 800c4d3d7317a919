"""Solves riddles that anyone wrote: by rules, and by a trained network where there is one."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ....graph.riddles import Solution
from ....graph.trained import Trained, read_trained, trained_revision
from ....language.hanzi.ids import is_hanzi
from ..script import Script
from .evidence import bare
from .mentions import QUOTED
from .rules import Match, RuleSolver

if TYPE_CHECKING:
    from ....graph.snapshot import Snapshot
    from ....graph.view import View
    from ..learning.solver import NeuralSolver

_TRUST, _EXPLICIT_TRUST = 0.3, 1.0
"""How much the rules count beside a network."""
_SHORTLIST, _FEW = 120, 12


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

    def scores(self, text: str, among: Sequence[str] = ()) -> dict[str, float]:
        """Scores for at least the given characters, or else for the likeliest."""
        return {glyph: match.score for glyph, match in self._matches(text, among).items()}

    def _matches(self, text: str, among: Sequence[str] = ()) -> dict[str, Match]:
        text = bare(text)
        reading = self._rules.read(text)
        is_trained = self._neural is not None and any(map(is_hanzi, text))
        glyphs = among or self._rules.shortlist(reading, _FEW if is_trained else _SHORTLIST)
        if not (self._neural and is_trained):
            return {glyph: self._rules.match(reading, glyph) for glyph in glyphs}
        # A riddle that quotes its characters spells out what to do, and the rules follow it best.
        matches, trust = {}, _EXPLICIT_TRUST if QUOTED.search(text) else _TRUST
        for glyph, learnt in self._neural.matches(text, glyphs).items():
            ruled = self._rules.match(reading, glyph)
            reasons = max(ruled.reasons, learnt.reasons, key=len)
            matches[glyph] = Match(learnt.score + trust * ruled.score, reasons)
        return matches


def solver_of(snapshot: "Snapshot") -> Solver:
    """The collection's solver, kept until the collection changes or is trained again."""
    revision = trained_revision(snapshot, Trained.SOLVER)
    kept: dict[str | None, Solver] = snapshot.remember("character solver", dict)
    if (solver := kept.get(revision)) is None:
        kept.clear()
        solver = kept[revision] = load_solver(snapshot, Script.of(snapshot))
    return solver


def load_solver(view: "View", script: Script) -> Solver:
    script = script.showable()
    if not (stored := read_trained(view, Trained.SOLVER)):
        return Solver(script)
    from ..learning.solver import NeuralSolver

    return Solver(script, NeuralSolver.load(stored, script))
