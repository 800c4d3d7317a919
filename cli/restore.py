from pathlib import Path

import click

from ..engine import Store
from ..engine.backup import restore
from ..engine.concepts import collections
from .shared import say


@click.command("restore")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def command(file: Path) -> None:
    """Load a backup into a graph that has no collections or quizzes."""
    with Store() as store:
        restore(store, file)
        names = [collection.name for collection in collections(store)]
    say(f"Restored {file}, with these collections: {', '.join(names) or 'none'}.")
