from pathlib import Path

import click

from ..engine import Store
from ..engine.backup import backup
from .shared import say


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def command(file: Path) -> None:
    """Write every collection and quiz to one file. It holds the answers, so keep it private."""
    with Store() as store:
        backup(store, file)
    say(f"Wrote {file} ({file.stat().st_size:,} bytes).")
