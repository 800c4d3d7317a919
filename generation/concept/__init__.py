"""Concept riddles: "I am a mammal. I have a long, pig-like snout. What am I?" """

from collections.abc import Iterable, Iterator, Mapping
from random import Random
from typing import TYPE_CHECKING, Any

from ...graph.riddles import Difficulty, Material, Riddle, Solution
from ..kind import Recipe, Request, RiddleKind
from .assembly import recipe_of, riddle_of
from .profile import LEVELS, Profile
from .recipes import plans

if TYPE_CHECKING:
    from ...graph.draft import Draft
    from ...graph.snapshot import Snapshot


class ConceptRiddles(RiddleKind):
    def prepare(self, draft: "Draft", options: Mapping[str, str]) -> Iterable[Material]:
        from .preparation import materials

        return materials(draft)

    def recipes(self, data: Mapping[str, Any], request: Request, rng: Random) -> Iterator[Recipe]:
        profile, level = Profile.load(data), LEVELS.index(request.reading_level)
        for plan in plans(profile, request.difficulty, level, rng):
            yield recipe_of(profile, plan, request.difficulty, level)

    def build(
        self, data: Mapping[str, Any], recipe: Recipe, difficulty: Difficulty, choices: int | None
    ) -> Riddle:
        return riddle_of(Profile.load(data), recipe, difficulty, choices)

    def solve(self, snapshot: "Snapshot", text: str, limit: int) -> list[Solution]:
        from .solver import Solver

        return snapshot.remember(Solver, lambda: Solver(snapshot)).solve(text, limit)

    def gives_away(self, text: str, riddle: Riddle) -> bool:
        from .leaks import Giveaways

        return Giveaways(riddle.answer, riddle.accepted).found_in(text)


KIND = ConceptRiddles()
