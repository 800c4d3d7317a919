import os
from pathlib import Path
from typing import Any

import click

from . import features, targets
from .bench import INTERFACES, Missing, running


@click.command()
@click.argument("names", nargs=-1)
@click.option("--data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--baseline", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--home", type=Path, help="Keep the graph here, and reuse its collections.")
@click.option("--scale", default=1.0, help="Shrink every input, to try the benchmark itself.")
@click.option(
    "--through",
    "interfaces",
    type=click.Choice(INTERFACES),
    multiple=True,
    default=INTERFACES,
    help="Time the features through this interface alone.",
)
@click.option("--list", "only_list", is_flag=True, help="Print the names of the rows.")
def main(names: tuple[str, ...], only_list: bool, **options: Any) -> None:
    """Run the rows that NAMES pick, or all. A name is any stretch of a row's path: `targets`,
    `edges`, `ingest/museum`. docs/benchmarks.md says what --data and --baseline hold."""
    rows = [
        (f"{label}/{name}", part, row)
        for label, part in (("targets", targets), ("features", features))
        for name, row in part.ROWS.items()
    ]
    for name in names:
        if not any(_picks(name, path) for path, *_ in rows):
            raise click.UsageError(f"No row is called {name!r}. --list prints them.")
    rows = [row for row in rows if not names or any(_picks(name, row[0]) for name in names)]
    if only_list:
        click.echo("\n".join(path for path, *_ in rows))
        return
    # The benchmark writes, so it must never reach the server that holds the user's own graph.
    for variable in [name for name in os.environ if name.startswith("NEO4J_")]:
        del os.environ[variable]
    with running(**options) as bench:
        headed = None
        for path, part, row in rows:
            if part is not headed:
                click.echo(f"\n{part.HEADER}")
                headed = part
            name = path.partition("/")[2]
            try:
                for line in part.lines(name, row, bench):
                    click.echo(line)
            except Missing as reason:
                click.echo(f"{name:18} skipped: {reason}")


def _picks(name: str, path: str) -> bool:
    return f"/{name}/" in f"/{path}/"


if __name__ == "__main__":
    main()
