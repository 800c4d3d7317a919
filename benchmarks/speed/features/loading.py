"""Loading each source into an empty collection."""

from functools import partial

from riddlegraph.engine.load import ingest, source_class

from ..bench import Bench, unused_name
from .inputs import INPUTS
from .job import Feature, Job, sizes


def loaded(bench: Bench, source: str, size: int) -> str:
    """The name of a collection of this source and size. The row that times it leaves one."""
    if not bench.has(name := _name(source, size)):
        ingest(bench.store, source, [INPUTS[source][0](bench, size).file], collection=name)
    return name


def larger(bench: Bench, source: str) -> str:
    """The collection of this source that is ten times the usual size."""
    return loaded(bench, source, sizes(bench, INPUTS[source][1])[1])


def _name(source: str, size: int) -> str:
    return f"{source}-{size}"


def _load(source: str, bench: Bench, size: int) -> Job:
    file, bare, api = INPUTS[source][0](bench, size)
    arguments, reader, files = [file], source, [file]
    if api:
        arguments, files = ["--category", "Animals", "--api", api], []
        reader = source_class(source)(category=("Animals",), api=api)

    def empty() -> str:
        return unused_name() if bench.has(_name(source, size)) else _name(source, size)

    return Job(
        command=lambda: bench.command("ingest", source, *arguments, "--collection", empty()),
        graphql=lambda: bench.graphql.ingest(source, file, empty()),
        python=lambda: ingest(bench.store, reader, files, collection=empty()),
        bare=bare,
    )


ROWS = {
    f"ingest/{source}": Feature(partial(_load, source), usual, is_long=True)
    for source, (_, usual) in INPUTS.items()
}
