"""Wrong dates, placed so that the right one is no likelier to be the earliest, middle or last."""

from collections.abc import Callable, Mapping, Sequence
from random import Random

from ...graph.riddles import Difficulty
from .gaps import MOST_WRONG, Levels

LATEST_YEAR = 2020
"""No later year is offered, unless the answer is later still."""

Steps = Mapping[Difficulty, tuple[int, int]]
"""The least and the most by which neighbouring choices differ."""

YEAR_STEPS = {Difficulty.HARD: (1, 2), Difficulty.MEDIUM: (2, 3), Difficulty.EASY: (3, 5)}
ROUGH_YEAR_STEPS = {
    Difficulty.HARD: (12, 18),
    Difficulty.MEDIUM: (15, 25),
    Difficulty.EASY: (20, 30),
}
DECADE_STEPS = {Difficulty.HARD: (1, 1), Difficulty.MEDIUM: (1, 1), Difficulty.EASY: (1, 2)}
CENTURY_STEPS = dict.fromkeys(Difficulty, (1, 1))

_TRIES = 30


def wrong_dates(
    answer: int,
    steps: Steps,
    is_fit: Callable[[int], bool],
    write: Callable[[int], str],
    dice: Random,
) -> Levels:
    """For each difficulty a pair, and then others for a question with more choices."""
    levels = {}
    for level, (low, high) in steps.items():
        pair = _pair(answer, low, high, is_fit, dice)
        row = (answer + sign * high * count for count in range(1, MOST_WRONG) for sign in (-1, 1))
        spare = [number for number in row if is_fit(number) and number not in pair]
        levels[level] = [write(number) for number in (*pair, *spare)] if pair else []
    return levels


def _pair(
    answer: int, low: int, high: int, is_fit: Callable[[int], bool], dice: Random
) -> list[int]:
    for rank in dice.sample(range(3), 3):
        for _ in range(_TRIES):
            first = dice.randint(low, high)
            row = [0, first, first + dice.randint(low, high)]
            own = row.pop(rank)
            if all(map(is_fit, pair := [answer + place - own for place in row])):
                return pair
    return []


def bounds(answer: int, others: Sequence[int]) -> range:
    """The years that keep their place among the `others` of a sentence, as the answer does."""
    low = max((other for other in others if other < answer), default=0)
    high = min((other for other in others if other > answer), default=max(LATEST_YEAR, answer + 1))
    return range(low + 1, high)
