import click

from ..engine import Store
from ..engine.load import prepare
from ..graph.riddles import Kind
from .shared import collection_option, say


@click.command("prepare")
@collection_option
@click.option("--kind", type=click.Choice([kind.value for kind in Kind]), required=True)
@click.option("--masked-lm", metavar="MODEL", help="A hub name, or a folder that `train` wrote.")
def command(collection: str, kind: str, masked_lm: str | None) -> None:
    """Do the model work for a kind of riddle, so that no player waits for it.

    Later ingests keep it up to date.
    """
    with Store() as store:
        count = prepare(store, collection, kind, {"masked_lm": masked_lm} if masked_lm else None)
    say(f"{count:,} concepts in {collection!r} have {kind} riddles.")
