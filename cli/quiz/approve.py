import click

from ...engine import Store
from ...engine.quizzes import quiz_named
from ...engine.review import decide
from ...graph.quizzes import Review
from ..shared import say
from .shared import numbered, print_version, version_option


@click.command("approve")
@click.argument("name")
@click.argument("numbers", nargs=-1, type=int, metavar="[NUMBER]...")
@click.option("--all", "every", is_flag=True, help="All that have no decision and no warning.")
@version_option
def command(name: str, numbers: tuple[int, ...], every: bool, version: int | None) -> None:
    """Approve riddles, by the numbers that `quiz show` gives them."""
    if every == bool(numbers):
        raise click.UsageError("Give the riddles' numbers, or --all.")
    with Store() as store:
        quiz = quiz_named(store, name, version)
        items = [numbered(quiz, number) for number in numbers] or [
            item for item in quiz.items if item.review == Review.PENDING and not item.problems
        ]
        quiz = decide(store, quiz, [item.id for item in items], Review.APPROVED)
    say(f"Approved {len(items)} of {len(quiz.items)}.")
    print_version(quiz)
