"""The targets for asking for riddles."""

from collections.abc import Iterator
from functools import partial

from ..bench import Bench
from ..timing import medians
from .corpora import loaded
from .result import Result, at_most

_REQUESTS = 500
_COMMANDS = 11


def riddle_against_ping(bench: Bench) -> Iterator[Result]:
    riddle = partial(_one_riddle, bench, loaded(bench, "zoology"))
    times = medians(riddle, bench.graphql.ping, **_request_rounds(bench))
    yield at_most(3, "one riddle, against RETURN 1", *times)


def riddle_in_mixed_against_zoology(bench: Bench) -> Iterator[Result]:
    riddles = [partial(_one_riddle, bench, loaded(bench, name)) for name in ("mixed", "zoology")]
    times = medians(*riddles, **_request_rounds(bench))
    yield at_most(1.5, "one riddle of mixed, against one of zoology", *times)


def command_against_import(bench: Bench, corpus: str = "zoology") -> Iterator[Result]:
    command = partial(bench.command, "riddles", "--collection", loaded(bench, corpus))
    times = medians(command, bench.import_neo4j, rounds=bench.scaled(_COMMANDS))
    yield at_most(2, f"`riddles` on {corpus}, against import neo4j", *times)


command_on_mixed_against_import = partial(command_against_import, corpus="mixed")


def _one_riddle(bench: Bench, collection: str) -> None:
    [_] = bench.graphql.riddles(collection, 1)


def _request_rounds(bench: Bench) -> dict[str, int]:
    return {"rounds": bench.scaled(_REQUESTS), "warm_up": bench.scaled(_REQUESTS // 5)}
