import click

from ..engine import Store
from ..engine.ask import riddles
from ..engine.demo import load_starter
from ..graph.riddles import Difficulty
from .shared import print_riddles, say


@click.command("demo")
@click.option("--collection", "-c", default="demo", show_default=True, metavar="NAME")
@click.option("--seed", type=int, help="The same seed gives the same riddles.")
def command(collection: str, seed: int | None) -> None:
    """Load forty starter animals and print riddles about them."""
    with Store() as store:
        load_starter(store, collection)
        for offset, difficulty in enumerate(Difficulty):
            own_seed = None if seed is None else seed + offset
            batch = riddles(store, collection, difficulty=difficulty, count=3, seed=own_seed)
            say(f"{difficulty.title()}\n")
            print_riddles(batch)
    say(f"Next: `riddlegraph riddles --collection {collection}`, or `riddlegraph serve`.")
