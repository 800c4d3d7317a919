import click

from ..engine import Store
from ..engine.load import remove
from .shared import collection_option, say


@click.command("remove")
@click.argument("input_name", metavar="[INPUT]", required=False)
@collection_option
def command(input_name: str | None, collection: str) -> None:
    """Take one input out of a collection or, with no INPUT, remove the collection.

    An input is named as `riddlegraph status` lists it. Quizzes are kept.
    """
    with Store() as store:
        removed = remove(store, collection, input_name)
    say(f"Removed {removed:,} records from {collection!r}.")
