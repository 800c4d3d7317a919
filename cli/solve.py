import click

from ..engine import Store
from ..engine.answer import solve
from .shared import collection_option, json_option, kind_option, print_json, say


@click.command("solve")
@click.argument("text")
@collection_option
@kind_option
@click.option("--limit", default=10, show_default=True, help="How many answers to rank.")
@json_option
def command(text: str, collection: str, kind: str | None, limit: int, as_json: bool) -> None:
    """Rank the answers to a riddle that anyone wrote."""
    with Store() as store:
        solutions = solve(store, collection, text, kind=kind, limit=limit)
    if as_json:
        print_json(solutions)
        return
    for solution in solutions:
        say(f"{solution.score:6.3f}  {solution.name}  {solution.explanation or ''}".rstrip())
    if not solutions:
        say("Nothing in the collection matches.", err=True)
