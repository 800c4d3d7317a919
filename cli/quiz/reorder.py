import click

from ...engine import Store
from ...engine.quizzes import quiz_named
from ...engine.review import reorder
from ..shared import say
from .shared import numbered, print_version, version_option


@click.command("reorder")
@click.argument("name")
@click.argument("numbers", nargs=-1, type=int, required=True, metavar="NUMBER...")
@version_option
def command(name: str, numbers: tuple[int, ...], version: int | None) -> None:
    """Put these riddles first, in this order. The rest follow."""
    with Store() as store:
        quiz = quiz_named(store, name, version)
        quiz = reorder(store, quiz, [numbered(quiz, number).id for number in numbers])
    for number, item in enumerate(quiz.items, 1):
        say(f"{number}. {item.riddle.answer} [{item.review}]")
    print_version(quiz)
