"""Finds every concept in the collection that fits a riddle's clues."""

from typing import NamedTuple

from ...graph.riddles import Difficulty
from .profile import Contrast, Profile

MAX_SOLUTIONS = 3


class Plan(NamedTuple):
    """A riddle's clues in order, by their indices in the profile."""

    cards: tuple[int, ...]
    contrasts: tuple[int, ...] = ()
    opposed: int = 0
    """How many cards, from the first, have a contrast each. The last of them takes any left over.

    With none, the contrasts follow the cards as clues of their own.
    """


def contrasts_of(profile: Profile, difficulty: Difficulty) -> list[Contrast]:
    return profile.foils if difficulty == Difficulty.MEDIUM else profile.denials


def solutions(profile: Profile, plan: Plan, difficulty: Difficulty) -> int | None:
    """The rivals that fit every clue, or None if more do than the profile can list.

    A rival fits a negative clue unless it is known not to.
    """
    chosen, fitting = 0, (1 << len(profile.rivals)) - 1
    for index in plan.cards:
        chosen |= 1 << index
        fitting &= profile.cards[index].fitting
    if profile.crowds and any(crowd & chosen == chosen for crowd in profile.crowds):
        return None
    for index in plan.contrasts:
        fitting &= ~contrasts_of(profile, difficulty)[index].excluded
    return fitting


def doubtful(profile: Profile, plan: Plan) -> int:
    """The rivals that fit, or may fit, every positive clue."""
    rivals = (1 << len(profile.rivals)) - 1
    for index in plan.cards:
        rivals &= profile.cards[index].resembling
    return rivals
