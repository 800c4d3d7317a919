import click

from ...engine import Store
from ...engine.quizzes import delete_quiz, quiz_named
from ..shared import say
from .shared import version_option


@click.command("delete")
@click.argument("name")
@version_option
def command(name: str, version: int | None) -> None:
    """Delete a quiz, with its decisions and tallies."""
    with Store() as store:
        delete_quiz(store, quiz_named(store, name, version))
    say(f"Deleted {name!r}.")
