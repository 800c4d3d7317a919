"""Wrong dates, placed so that the right one is no likelier to be the earliest, middle or last."""

from collections.abc import Callable, Sequence
from random import Random

from .gaps import MOST_WRONG

LATEST_YEAR = 2020
"""No later year is offered, unless the answer is later still."""
YEAR_STEPS = ((2, 5), (5, 11), (10, 22))
UNIT_STEPS = ((1, 1), (1, 2), (1, 3))
"""For decades and centuries."""

_TRIES = 40


def wrong_numbers(
    answer: int, steps: Sequence[tuple[int, int]], is_fit: Callable[[int], bool], dice: Random
) -> list[int]:
    """A pair for each range of `steps`, the closest pair first, and then one more."""
    wrong: list[int] = []
    for low, high in steps:
        ranks = dice.sample(range(3), 3)
        for attempt in range(3 * _TRIES):
            first, second = dice.randint(low, high), dice.randint(low, high)
            row = [0, first, first + second]
            own = row.pop(ranks[attempt // _TRIES])
            pair = [answer + place - own for place in row]
            if all(is_fit(number) and number not in wrong for number in pair):
                wrong += pair
                break
    reach = 2 * steps[-1][1]
    spare = [n for n in range(answer - reach, answer + reach + 1) if is_fit(n) and n not in wrong]
    spare = [number for number in spare if abs(number - answer) >= steps[0][0]]
    return [*wrong, *dice.sample(spare, len(spare))][:MOST_WRONG] if wrong else []


def bounds(answer: int, others: Sequence[int]) -> range:
    """The years that keep their place among the `others` of a sentence, as the answer does."""
    low = max((other for other in others if other < answer), default=0)
    high = min((other for other in others if other > answer), default=max(LATEST_YEAR, answer + 1))
    return range(low + 1, high)
