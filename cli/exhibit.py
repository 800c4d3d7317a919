import click

from ..engine import Store
from ..engine.exhibits import exhibit, related_exhibits
from .shared import collection_option, json_option, print_json, say


@click.command("exhibit")
@click.argument("number")
@collection_option
@click.option("--related", type=int, default=5, show_default=True, help="How many to list.")
@json_option
def command(number: str, collection: str, related: int, as_json: bool) -> None:
    """Show the exhibit with this object number, and those related to it."""
    with Store() as store:
        found = exhibit(store, collection, number)
        others = related_exhibits(store, collection, number, related)
    if as_json:
        print_json({"exhibit": found, "related": others})
        return
    say(found.title)
    for detail, value in found.details.items():
        say(f"  {detail.replace('_', ' ').capitalize()}: {value}")
    say(f"\n{found.description}")
    if others:
        say("\nRelated:")
    for other in others:
        shared = f" Shares: {'; '.join(other.shared)}" if other.shared else ""
        say(f"  {other.exhibit.title} [{other.exhibit.key}].{shared}")
