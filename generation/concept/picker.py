"""What every difficulty chooses by: the usable clues, and what a set of them is worth."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from random import Random

from ...graph.riddles import Difficulty
from .profile import Card, Profile
from .validator import MAX_SOLUTIONS, Plan, contrasts_of, doubtful, solutions

POOL = 7
"""Clues are combined from this many, the best."""
_ENOUGH_TELLING = 0.35
"""The sum of `telling` under which clues leave too much open for a person to find the answer."""
_VIVID, _VIVID_QUALITY = 0.12, 0.6
"""What a marker that is easy to picture adds to that sum."""
_DULL = 0.45
"""A clue that is worth less than this makes a riddle worse."""
_NOISE = 0.08

Scored = dict[Plan, float]


class Picker(ABC):
    """Cards and contrasts go by their indices in the profile."""

    def __init__(
        self, profile: Profile, difficulty: Difficulty, level: int, floor: float, rng: Random
    ) -> None:
        self._profile = profile
        self._difficulty = difficulty
        self._level = level
        self._cards = cards = profile.cards
        self._contrasts = contrasts = contrasts_of(profile, difficulty)
        self._worth = [card.worth + _NOISE * rng.random() for card in cards]
        self._telling = [card.telling + _VIVID * _is_vivid(card) for card in cards]
        self._usable = sorted(
            (i for i, c in enumerate(cards) if c.level <= level and c.quality >= floor),
            key=lambda index: -self._worth[index],
        )
        self._ranked = sorted(
            (index for index, contrast in enumerate(contrasts) if contrast.level <= level),
            key=lambda index: -contrasts[index].quality - _NOISE * rng.random(),
        )
        self._markers = [index for index in self._usable if cards[index].is_marker]
        # A source that denies things, such as a table, has told the class all that it needs.
        self._is_closed = sum(denial.is_stated for denial in profile.denials) >= 3
        self._found: Scored = {}

    @abstractmethod
    def candidates(self) -> Scored:
        """The riddles worth asking, with their scores. Raises `NoRiddle` if there is none."""

    def _offer(self, plan: Plan, bonus: float = 0.0, *, may_fit_many: bool = False) -> None:
        """Keep a plan with its score, unless it is too short, tells too little or fits too many."""
        if len(plan.cards) < 2 or len(plan.cards) + len(plan.contrasts) < 3:
            return
        if not self._is_closed and sum([self._telling[i] for i in plan.cards]) < _ENOUGH_TELLING:
            return
        others = solutions(self._profile, plan, self._difficulty)
        if others is None or (others.bit_count() >= MAX_SOLUTIONS and not may_fit_many):
            return
        worth = [self._worth[index] for index in plan.cards]
        # Each good clue adds to a riddle, and its best one most.
        score = (sum(worth) - _DULL * len(worth) + max(worth)) / 2 + bonus
        self._found[plan] = score - 2.0 * bool(others) - 0.3 * bool(doubtful(self._profile, plan))

    def _narrowing(
        self, pool: Sequence[int], chosen: tuple[int, ...], most: int
    ) -> tuple[int, ...]:
        """Greedily, the clue that leaves the fewest rivals standing, while one leaves fewer."""
        standing = doubtful(self._profile, Plan(chosen))
        while len(chosen) < most and (open_ := self._new_after(chosen, pool)):
            best = min(open_, key=lambda i: (self._cards[i].resembling & standing).bit_count())
            left = standing & self._cards[best].resembling
            if len(chosen) >= 3 and left == standing:
                break
            chosen, standing = (*chosen, best), left
        return chosen

    def _new_after(self, chosen: Iterable[int], pool: Iterable[int]) -> list[int]:
        """The cards of `pool` that repeat none of `chosen`."""
        said = 0
        for index in chosen:
            said |= self._cards[index].overlapping
        return [index for index in pool if not said >> index & 1]

    def _are_all_new(self, chosen: Iterable[int]) -> bool:
        said = 0
        for index in chosen:
            if said >> index & 1:
                return False
            said |= self._cards[index].overlapping
        return True


def _is_vivid(card: Card) -> bool:
    return card.is_marker and card.quality >= _VIVID_QUALITY
