import click

from ...engine import Store
from ...engine.quizzes import quiz_named
from ...engine.review import decide, swap
from ...graph.quizzes import Review
from .shared import numbered, print_item, print_version, version_option


@click.command("reject")
@click.argument("name")
@click.argument("number", type=int)
@click.option("--replace", is_flag=True, help="Put a new riddle in its place.")
@click.option(
    "--same-concept/--other-concept",
    default=None,
    help="Replace it with a riddle on the same concept, or on one that the quiz lacks.",
)
@version_option
def command(
    name: str, number: int, replace: bool, same_concept: bool | None, version: int | None
) -> None:
    """Keep a riddle out of play and of exports."""
    with Store() as store:
        quiz = quiz_named(store, name, version)
        item_id = numbered(quiz, number).id
        if replace or same_concept is not None:
            quiz = swap(store, quiz, item_id, same_concept=same_concept)
        else:
            quiz = decide(store, quiz, [item_id], Review.REJECTED)
    print_item(quiz, number)
    print_version(quiz)
