from pathlib import Path

import click

from ..engine import Store
from ..engine.load import prepare
from ..graph.riddles import Kind
from .shared import collection_option, say


@click.command("prepare")
@collection_option
@click.option("--kind", type=click.Choice([kind.value for kind in Kind]), required=True)
@click.option("--masked-lm", metavar="MODEL", help="A hub name, or a folder that `train` wrote.")
@click.option(
    "--generator",
    metavar="FOLDER",
    help="Character riddles: serve first what this model, from `train generator`, writes. "
    "`none` stops that.",
)
def command(collection: str, kind: str, **models: str | None) -> None:
    """Do the model work for a kind of riddle, so that no player waits for it.

    Later ingests keep it up to date.
    """
    # A later ingest reuses these, perhaps from another directory.
    options = {
        role: str(Path(model).resolve()) if Path(model).is_dir() else model
        for role, model in models.items()
        if model
    }
    with Store() as store:
        count = prepare(store, collection, kind, options)
    say(f"{count:,} concepts in {collection!r} have {kind} riddles.")
