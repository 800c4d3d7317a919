"""The speeds that riddlegraph is held to."""

from collections.abc import Callable, Iterable, Iterator

from ..bench import Bench
from . import asking, conceptnet, edges, loading
from .result import Result

Row = Callable[[Bench], Iterable[Result | str]]
"""Yields its results, and remarks on them."""

# `add-ten` changes the mixed collection for a while, so it follows the rows that read it.
ROWS: dict[str, Row] = {
    "zoology": loading.zoology_against_the_paper,
    "http": asking.riddle_against_ping,
    "command": asking.command_against_import,
    "conceptnet-scan": conceptnet.scan_against_grep,
    "edges": edges.draft_against_merge,
    "mixed": loading.mixed_against_a_tenth,
    "http-mixed": asking.riddle_in_mixed_against_zoology,
    "command-mixed": asking.command_on_mixed_against_import,
    "add-ten": loading.ten_more_against_the_load,
}

_LINE = "{:18} {:44} {:>10} {:>10} {:>7}  {:13} {}"
HEADER = _LINE.format("target", "measure", "ours", "reference", "ratio", "wanted", "")


def lines(name: str, row: Row, bench: Bench) -> Iterator[str]:
    for result in row(bench):
        if isinstance(result, str):
            yield f"{'':18}   {result}"
            continue
        verdict = "(scaled)" if bench.scale != 1 else "met" if result.is_met else "MISSED"
        figures = (result.ours, result.reference, f"{result.ratio:.2f}")
        yield _LINE.format(name, result.measure, *figures, result.wanted, verdict)
