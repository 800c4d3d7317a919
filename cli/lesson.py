import click

from ..engine import Store
from ..engine.lesson import lesson
from .shared import collection_option, json_option, print_json, reading_level_option, say


@click.command("lesson")
@click.argument("concept")
@collection_option
@reading_level_option
@click.option("--seed", type=int, help="The same seed gives the same lesson.")
@json_option
def command(
    concept: str, collection: str, reading_level: str, seed: int | None, as_json: bool
) -> None:
    """Print yes and no examples of a concept, then statements to sort, and their key."""
    with Store() as store:
        found = lesson(store, collection, concept, seed=seed, reading_level=reading_level)
    if as_json:
        print_json(found)
        return
    say("Study these. What am I?")
    for example in found.study:
        say(f"  {'YES' if example.fits else 'NO ':3}  {example.text}")
    say("\nNow sort these into YES and NO.")
    for number, example in enumerate(found.to_sort, 1):
        say(f"  {number}. {example.text}")
    say(f"\nKey: {found.concept}")
    for number, example in enumerate(found.to_sort, 1):
        say(f"  {number}. {example.reason} “{example.source.sentence}”")
