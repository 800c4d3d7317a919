"""What every row works with: a Neo4j of its own, the data, and the three ways into the product."""

import os
import secrets
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import click

from riddlegraph.engine import Store
from riddlegraph.graph.server import LocalServer
from riddlegraph.settings import Settings

from .client import Client

RIDDLEGRAPH = Path(sys.executable).with_name("riddlegraph")
INTERFACES = ("command", "graphql", "python")


class Missing(Exception):
    """A row cannot run without something that the user has not given."""


@dataclass(eq=False)
class Bench:
    store: Store
    folder: Path
    """For files that last as long as the run."""
    cleanup: ExitStack
    data: Path | None = None
    baseline: Path | None = None
    scale: float = 1
    interfaces: tuple[str, ...] = INTERFACES

    def data_file(self, name: str) -> Path:
        if self.data is None or not (self.data / name).exists():
            raise Missing(f"it needs {name}, in the folder that DATA names")
        return self.data / name

    def scaled(self, count: int) -> int:
        return max(1, round(count * self.scale))

    def has(self, collection: str) -> bool:
        return any(found.name == collection for found in self.store.collections())

    def start(self, *command: object, **streams: Any) -> subprocess.Popen[str]:
        home = {"RIDDLEGRAPH_HOME": str(self.store.settings.home), "RIDDLEGRAPH_TOKEN": ""}
        return subprocess.Popen(
            [*map(str, command)], env=os.environ | home, cwd=self.folder, text=True, **streams
        )

    def run(self, *command: object) -> str:
        """What a program prints. Its failure ends the benchmark."""
        return output_of(self.start(*command, stdout=subprocess.PIPE, stderr=subprocess.PIPE))

    def command(self, *arguments: object) -> str:
        return self.run(RIDDLEGRAPH, *arguments)

    def import_neo4j(self) -> None:
        self.run(sys.executable, "-c", "import neo4j")

    @cached_property
    def graphql(self) -> Client:
        """The editor's client of a `riddlegraph serve` with one worker."""
        server = self.start(RIDDLEGRAPH, "serve", "--port=0", stdout=subprocess.PIPE)
        self.cleanup.enter_context(server)
        self.cleanup.callback(server.terminate)
        assert server.stdout
        return Client(server.stdout.readline().split()[-1])


@contextmanager
def running(home: Path | None = None, **options: Any) -> Iterator[Bench]:
    """A bench in `home`, or in a new one that is deleted afterwards."""
    with ExitStack() as cleanup:
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="bench-")))
        if home is None:
            home = folder / "home"
            cleanup.callback(LocalServer(home.resolve()).stop)
        store = cleanup.enter_context(Store(Settings(home=home.resolve())))
        paths = {name: path.resolve() for name, path in options.items() if isinstance(path, Path)}
        yield Bench(store, folder, cleanup, **options | paths)


def output_of(process: subprocess.Popen[str]) -> str:
    printed, complaint = process.communicate()
    if process.returncode:
        raise click.ClickException(f"{process.args} failed:\n{complaint}")
    return printed


def unused_name() -> str:
    return f"bench-{secrets.token_hex(4)}"
