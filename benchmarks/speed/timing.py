"""Wall-clock times, and how they are printed."""

import time
from collections.abc import Callable
from statistics import median

Work = Callable[[], object]


def seconds(work: Work) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def medians(*works: Work, rounds: int, warm_up: int = 1) -> list[float]:
    """Each one's median time. They take turns, so that a busy machine slows all alike."""
    times = [[seconds(work) for work in works] for _ in range(warm_up + rounds)]
    return [median(column) for column in zip(*times[warm_up:], strict=True)]


def shown(taken: float) -> str:
    return f"{taken:.2f} s" if taken >= 1 else f"{1000 * taken:.{1 if taken >= 0.01 else 2}f} ms"
