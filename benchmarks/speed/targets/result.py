"""One figure against its target."""

from typing import NamedTuple

from ..timing import shown


class Result(NamedTuple):
    measure: str
    ours: str
    reference: str
    ratio: float
    wanted: str
    is_met: bool


def at_most(times: float, measure: str, ours: float, reference: float) -> Result:
    """Our seconds may be so many times the reference's."""
    ratio = ours / reference
    return Result(measure, shown(ours), shown(reference), ratio, f"at most {times}", ratio <= times)


def faster(times: float, measure: str, ours: float, reference: float) -> Result:
    """The reference's seconds must be so many times ours."""
    ratio = reference / ours
    wanted = f"at least {times}"
    return Result(measure, shown(ours), shown(reference), ratio, wanted, ratio >= times)
