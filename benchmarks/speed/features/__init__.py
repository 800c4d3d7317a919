"""Everything that users do, through each interface, at a usual size and at ten times it."""

from collections.abc import Iterator
from functools import partial

from riddlegraph.engine.health import ping

from ..bench import Bench
from ..timing import medians, seconds, shown
from . import asking, exporting, loading, reading
from .job import Feature, Job, sizes

ROWS: dict[str, Feature] = loading.ROWS | reading.ROWS | asking.ROWS | exporting.ROWS

_LINE = "{:18} {:8}" + " |{:>8} {:>10} {:>10} {:>7}" * 2 + " |{:>9}"
HEADER = "\n".join(
    [
        "A reference is `import neo4j` or `RETURN 1`, plus a bare library's version of the job.",
        "`per item` is an item's time at ten times the size, against its time at the usual size.",
        _LINE.format("feature", "through", *("size", "ours", "reference", "ratio") * 2, "per item"),
    ]
)
_ROUNDS = {"command": 3, "graphql": 15, "python": 15}


def lines(name: str, feature: Feature, bench: Bench) -> Iterator[str]:
    usual, large = sizes(bench, feature.usual)
    jobs = {size: feature.job(bench, size) for size in (usual, large)}
    if warm_up := jobs[usual].bare:
        warm_up()
    bare = {size: seconds(job.bare) if job.bare else 0 for size, job in jobs.items()}
    for interface in bench.interfaces:
        if not getattr(jobs[usual], interface):
            continue
        if feature.is_long and interface != "command":
            getattr(feature.job(bench, usual // 3), interface)()  # Loads the models.
        cells, each = [], []
        for size, job in jobs.items():
            ours, floor = _times(bench, job, interface, is_long=feature.is_long)
            reference = floor + bare[size]
            cells += [f"{size:,}", shown(ours), shown(reference), f"{ours / reference:.1f}"]
            each.append(ours / size)
        yield _LINE.format(name, interface, *cells, f"{each[1] / each[0]:.2f}")


def _times(bench: Bench, job: Job, interface: str, *, is_long: bool) -> list[float]:
    """The job's seconds, and those of the interface's floor."""
    if interface == "graphql":
        floor = bench.graphql.ping
    else:
        floor = bench.import_neo4j if interface == "command" else partial(ping, bench.store)
    work, rounds = getattr(job, interface), bench.scaled(_ROUNDS[interface])
    if is_long:
        return [seconds(work), *medians(floor, rounds=1)]
    return medians(work, floor, rounds=rounds, warm_up=int(interface != "command"))
