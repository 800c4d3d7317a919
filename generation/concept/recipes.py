"""Chooses the clues of a riddle, and checks them against every concept that could fit."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from random import Random
from typing import NamedTuple

from ...graph.riddles import Difficulty
from ..kind import NoRiddle
from .profile import LEVELS, Card, Contrast, Profile

MAX_SOLUTIONS = 3
_WORST_QUALITY = 0.1
_ENOUGH_TELLING = 0.9
"""The sum of `telling` under which clues leave too much open for a person to find the answer."""
_POOL = 7
_NOISE = 0.12
_REUSE_COST = 0.25


class Plan(NamedTuple):
    """A riddle's clues in order, by their indices in the profile."""

    cards: tuple[int, ...]
    contrasts: tuple[int, ...] = ()
    """The nth is set against the nth card."""


def solutions(profile: Profile, plan: Plan, difficulty: Difficulty) -> int | None:
    """The rivals that fit every clue, or None if more do than the profile can list."""
    chosen = sum(1 << index for index in plan.cards)
    if any(crowd & chosen == chosen for crowd in profile.crowds):
        return None
    fitting = -1
    for index in plan.cards:
        fitting &= profile.cards[index].fitting
    for index in plan.contrasts:
        fitting &= ~contrasts_of(profile, difficulty)[index].excluded
    return fitting


def contrasts_of(profile: Profile, difficulty: Difficulty) -> list[Contrast]:
    return profile.foils if difficulty == Difficulty.MEDIUM else profile.denials


def obstacle(profile: Profile, difficulty: Difficulty) -> str | None:
    """Why a concept has no riddle of this difficulty at any reading level, if it has none."""
    try:
        next(plans(profile, difficulty, len(LEVELS) - 1, Random(0)))
    except NoRiddle as reason:
        return str(reason)
    return None


def plans(profile: Profile, difficulty: Difficulty, level: int, rng: Random) -> Iterator[Plan]:
    """Different riddles: the best first, and then those that reuse the fewest clues."""
    picker = _Picker(profile, level, rng)
    if difficulty == Difficulty.EASY:
        scored = picker.easy()
    else:
        scored = picker.contrasting(difficulty)
    used: Counter[int] = Counter()
    while scored:
        best = max(scored, key=lambda plan: scored[plan] - _REUSE_COST * sum(used[c] for c in plan.cards))
        del scored[best]
        used.update(best.cards)
        yield best


class _Picker:
    def __init__(self, profile: Profile, level: int, rng: Random) -> None:
        self._profile = profile
        self._cards = profile.cards
        self._level = level
        self._rng = rng
        self._worth = [
            card.quality + 0.6 * card.telling + _NOISE * rng.random() for card in profile.cards
        ]
        self._usable = sorted(
            (i for i, c in enumerate(self._cards) if c.level <= level and (c.quality >= _WORST_QUALITY or c.is_kind)),
            key=lambda index: -self._worth[index],
        )

    def easy(self) -> dict[Plan, float]:
        """What kind of thing I am, perhaps one broad fact, and then two or three topic markers."""
        cards = self._cards
        opening = self._opening()
        rest = [index for index in self._usable if self._is_new(index, opening)]
        markers = [index for index in rest if cards[index].is_marker][:_POOL]
        broad = [index for index in rest if not cards[index].is_marker][:3]
        found = {}
        for size in 3, 2, 1:
            for chosen in combinations(markers, size):
                if not self._are_all_new(chosen):
                    continue
                middle = [index for index in broad if self._is_new(index, chosen)]
                middle = middle[: max(3 - len(opening) - size, int(size < 3 and bool(opening)))]
                plan = Plan((*opening, *middle, *sorted(chosen, key=lambda i: cards[i].telling)))
                marked = size + sum(cards[index].is_marker for index in opening)
                if len(plan.cards) >= 3 and marked >= 2 and self._are_all_new(plan.cards):
                    found[plan] = self._score(plan, Difficulty.EASY, most_solutions=None)
        found = {plan: score for plan, score in found.items() if score is not None}
        if not found:
            raise NoRiddle(self._shortage(len(markers)))
        return found

    def contrasting(self, difficulty: Difficulty) -> dict[Plan, float]:
        """Shared properties, each set against a rival that shares it, and one topic marker."""
        cards = self._cards
        contrasts = contrasts_of(self._profile, difficulty)
        ranked = sorted(
            (index for index, contrast in enumerate(contrasts) if contrast.level <= self._level),
            key=lambda index: -contrasts[index].quality - _NOISE * self._rng.random(),
        )
        opposable = 0
        for index in ranked:
            opposable |= contrasts[index].against
        shared = [i for i in self._usable if not cards[i].is_marker and cards[i].fitting & opposable]
        if len(shared) < 2:
            raise NoRiddle(_NO_CONTRASTS[difficulty])
        markers = [index for index in self._usable if cards[index].is_marker][:_POOL]
        found = {}
        choices = (c for size in (3, 2) for c in combinations(shared[:_POOL], size) if self._are_all_new(c))
        for chosen in islice(choices, 30):
            ordered = sorted(chosen, key=lambda i: (not cards[i].is_kind, -cards[i].holders))
            opposed = self._oppose(ordered, contrasts, ranked)
            if opposed is None:
                continue
            # The contrasts alone must all but settle it. The marker is for the person who solves it.
            left = solutions(self._profile, Plan(tuple(ordered), opposed), difficulty)
            closing = [index for index in markers if self._is_new(index, ordered)][:1]
            plan = Plan((*ordered, *closing), opposed)
            if left is not None and (closing or left.bit_count() < MAX_SOLUTIONS):
                score = self._score(plan, difficulty, most_solutions=MAX_SOLUTIONS)
                if score is not None:
                    found[plan] = score + 0.3 * sum(contrasts[i].quality for i in opposed) / len(opposed) - 0.02 * min(left.bit_count(), 10)
        if not found:
            raise NoRiddle("its shared properties and contrasts leave too many answers open")
        return found

    def _opening(self) -> tuple[int, ...]:
        """The clue that says what kind of thing it is, where one is known."""
        kinds = [index for index in self._usable if self._cards[index].is_kind]
        # A record such as "the fastest land animal" belongs at the end.
        plain = [index for index in kinds if self._cards[index].telling < 0.75]
        return tuple((plain or kinds)[:1])

    def _oppose(
        self, ordered: Sequence[int], contrasts: Sequence[Contrast], ranked: Sequence[int]
    ) -> tuple[int, ...] | None:
        """A contrast for each card: with a rival that fits all the clues so far, where one does."""
        chosen: list[int] = []
        taken = sum(1 << index for index in ordered)
        standing, subjects, spent = -1, set(), 0
        for position, index in enumerate(ordered):
            fitting = self._cards[index].fitting
            standing &= fitting
            later = 0
            for other in ordered[position + 1 :]:
                later |= self._cards[other].fitting
            open_ = [
                i
                for i in ranked
                if contrasts[i].against & fitting & ~spent
                and contrasts[i].subject not in subjects
                and not contrasts[i].overlapping & taken
            ]
            if not open_:
                return None
            narrowing = [i for i in open_ if contrasts[i].against & standing] or open_
            # A rival that a later, rarer clue needs is kept for that clue.
            pick = next((i for i in narrowing[:3] if not contrasts[i].against & later), narrowing[0])
            chosen.append(pick)
            subjects.add(contrasts[pick].subject)
            spent |= contrasts[pick].excluded
            standing &= ~spent
        return tuple(chosen)

    def _score(self, plan: Plan, difficulty: Difficulty, most_solutions: int | None) -> float | None:
        others = solutions(self._profile, plan, difficulty)
        cards: list[Card] = [self._cards[index] for index in plan.cards]
        telling = sum(card.telling for card in cards)
        if others is None or telling < _ENOUGH_TELLING:
            return None
        if most_solutions and others.bit_count() >= most_solutions:
            return None
        doubtful = -1
        for card in cards:
            doubtful &= card.resembling
        worth = sum(self._worth[index] for index in plan.cards) / len(cards)
        return worth + 0.25 * min(telling, 2.4) - 2.0 * bool(others) - 0.3 * bool(doubtful)

    def _is_new(self, index: int, chosen: Sequence[int]) -> bool:
        overlapping = self._cards[index].overlapping
        return not any(overlapping >> other & 1 for other in chosen)

    def _are_all_new(self, chosen: Sequence[int]) -> bool:
        return all(self._is_new(index, chosen[:position]) for position, index in enumerate(chosen))

    def _shortage(self, markers: int) -> str:
        if not self._cards:
            return "no fact about it could be worded without giving its name away"
        if len(self._usable) < 3 <= sum(card.quality >= _WORST_QUALITY for card in self._cards):
            return f"too few of its clues suit the {LEVELS[self._level]} reading level"
        if len(self._usable) < 3:
            return "it has fewer than three usable clues"
        if markers < 2:
            return "fewer than two of its clues set it apart from the other concepts"
        return "its clues repeat each other, or tell too little"


_NO_CONTRASTS = {
    Difficulty.MEDIUM: "it shares fewer than two usable properties with other concepts",
    Difficulty.HARD: "there is evidence for fewer than two negative clues about it",
}
