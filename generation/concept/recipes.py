"""Which riddles a concept has, and in what order they are dealt."""

from collections.abc import Iterator
from random import Random

from ...graph.riddles import Difficulty
from ..kind import NoRiddle
from .contrasting import ContrastingPicker
from .easy import EasyPicker
from .picker import Scored
from .profile import GOOD_QUALITY, LEVELS, WORST_QUALITY, Profile
from .validator import Plan

_STRONG_MARKER = 0.8
_REUSE_COST = 0.25


def is_strong(profile: Profile, difficulty: Difficulty) -> bool:
    """Whether a general reader gets a riddle of good clues, with a telling one among them."""
    strong = {i for i, c in enumerate(profile.cards) if c.is_marker and c.worth >= _STRONG_MARKER}
    try:
        scored = _candidates(profile, difficulty, 1, GOOD_QUALITY, Random(0)) if strong else {}
    except NoRiddle:
        return False
    return bool(scored) and not strong.isdisjoint(max(scored, key=scored.__getitem__).cards)


def obstacle(profile: Profile, difficulty: Difficulty) -> str | None:
    """Why a concept has no riddle of this difficulty at any reading level, if it has none."""
    try:
        next(plans(profile, difficulty, len(LEVELS) - 1, Random(0)))
    except NoRiddle as reason:
        return str(reason)
    return None


def plans(profile: Profile, difficulty: Difficulty, level: int, rng: Random) -> Iterator[Plan]:
    """Different riddles: the best first, and then those that reuse the fewest clues."""
    uses = [0] * len(profile.cards)
    given: set[tuple[frozenset[int], frozenset[int]]] = set()
    for floor in (GOOD_QUALITY, WORST_QUALITY):
        try:
            scored = _candidates(profile, difficulty, level, floor, rng)
        except NoRiddle:
            if floor == WORST_QUALITY and not given:
                raise
            continue
        for plan in _freshest_first(scored, uses):
            if (content := (frozenset(plan.cards), frozenset(plan.contrasts))) not in given:
                given.add(content)
                for index in plan.cards:
                    uses[index] += 1
                yield plan


def _candidates(
    profile: Profile, difficulty: Difficulty, level: int, floor: float, rng: Random
) -> Scored:
    picker = EasyPicker if difficulty == Difficulty.EASY else ContrastingPicker
    return picker(profile, difficulty, level, floor, rng).candidates()


def _freshest_first(scored: Scored, uses: list[int]) -> Iterator[Plan]:
    def freshness(plan: Plan) -> float:
        return scored[plan] - _REUSE_COST * sum([uses[index] for index in plan.cards])

    while scored:
        best = max(scored, key=freshness if any(uses) else scored.__getitem__)
        del scored[best]
        yield best
