"""What a row of the features is made of."""

from collections.abc import Callable
from typing import NamedTuple

from ..bench import Bench
from ..timing import Work


class Job(NamedTuple):
    """One piece of work, as each interface that offers it does it."""

    command: Work | None = None
    graphql: Work | None = None
    python: Work | None = None
    bare: Work | None = None
    """The least version of it that a library alone can do."""


class Feature(NamedTuple):
    job: Callable[[Bench, int], Job]
    """Makes the job at a size."""
    usual: int
    is_long: bool = False
    """A long job is timed once."""


def sizes(bench: Bench, usual: int) -> tuple[int, int]:
    size = max(3, bench.scaled(usual))
    return size, 10 * size
