"""Riddles about the shape of a Chinese character (字谜), each checked against all the others."""

from collections.abc import Iterable, Iterator, Mapping
from random import Random
from typing import TYPE_CHECKING, Any

from ... import progress
from ...graph.nouns import Label, Passage
from ...graph.riddles import Difficulty, Kind, Material, Riddle, Solution
from ..kind import Recipe, Request, RiddleKind
from . import riddles
from .script import Script

if TYPE_CHECKING:
    from ...graph.draft import Draft
    from ...graph.snapshot import Snapshot


class CharacterRiddles(RiddleKind):
    def prepare(self, draft: "Draft", options: Mapping[str, str]) -> Iterable[Material]:
        """One new character can be a rival of, or a way to describe, any other: all are redone."""
        from .material import Composer

        ids = {c.name: id for id, c in draft.concepts().items() if c.label == Label.CHARACTER}
        if not ids or not (draft.retired or draft.unprepared(Kind.CHARACTER)):
            return
        script = Script.of(draft)
        composer = Composer(script)
        composed = {
            ids[glyph]: composer.compose(glyph)
            for glyph in progress.track(script.characters, "Checking character riddles")
        }
        if (name := options.get("generator", "none")) != "none":
            _add_written(draft, script, name, [data for data, _ in composed.values() if data])
        passages = draft.passages(id for id, (data, _) in composed.items() if data)
        for id, (data, obstacles) in composed.items():
            if data:
                data["shape_source"] = _source(passages[id], "ids", "layout")
                data["reading_source"] = _source(passages[id], "pinyin")
            yield Material(id, data, obstacles)

    def recipes(self, data: Mapping[str, Any], request: Request, rng: Random) -> Iterator[Recipe]:
        return riddles.recipes(data, request, rng)

    def build(
        self, data: Mapping[str, Any], recipe: Recipe, difficulty: Difficulty, choices: int | None
    ) -> Riddle:
        return riddles.build(data, recipe, difficulty, choices)

    def solve(self, snapshot: "Snapshot", text: str, limit: int) -> list[Solution]:
        from .solving import solver_of

        return solver_of(snapshot).solve(text, limit)

    def gives_away(self, text: str, riddle: Riddle) -> bool:
        return riddle.answer in text


def _add_written(
    draft: "Draft", script: Script, name: str, materials: list[dict[str, Any]]
) -> None:
    """Give each character the neural generator's riddles that the solver accepts."""
    from .learning.generator import NeuralGenerator
    from .solving import load_solver
    from .written import sift

    by_glyph = {data["glyph"]: data for data in materials}
    written = NeuralGenerator.load(name).write(script, list(by_glyph))
    for riddle in progress.track(sift(load_solver(draft, script), written), "Solving them"):
        if riddle.accepted:
            by_glyph[riddle.answer].setdefault("written", {})[riddle.text] = riddle.explanation


def _source(passages: list[Passage], *details: str) -> tuple[str | None, str | None]:
    """The address and licence of the input that gave the first of these details."""
    records = [p.record for key in details for p in passages if key in p.record.details]
    record = records[0] if records else passages[0].record
    return record.url, record.licence


KIND = CharacterRiddles()
