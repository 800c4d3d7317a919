import click

from ...engine import Store
from ...engine.quizzes import quiz_named
from ...engine.review import restore
from .shared import numbered, print_item, print_version, version_option


@click.command("restore")
@click.argument("name")
@click.argument("number", type=int)
@version_option
def command(name: str, number: int, version: int | None) -> None:
    """Drop a riddle's edits and decision, and take it as its source gives it now."""
    with Store() as store:
        quiz = quiz_named(store, name, version)
        quiz = restore(store, quiz, numbered(quiz, number).id)
    print_item(quiz, number)
    print_version(quiz)
