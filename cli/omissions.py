"""Printing what a command left out."""

from collections.abc import Iterable

from ..engine.load import Omission
from .shared import say

_EXAMPLES_SHOWN = 5


def print_omissions(omissions: Iterable[Omission]) -> None:
    for omission in omissions:
        shown = omission.examples[:_EXAMPLES_SHOWN]
        more = ", and more that --json lists" if omission.count > len(shown) else ""
        places = f" ({', '.join(shown)}{more})" if shown else ""
        say(f"Skipped {omission.count:,}: {omission.reason}{places}")
