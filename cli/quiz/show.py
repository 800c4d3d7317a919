import click

from ...engine import Store
from ...engine.quizzes import quiz_named
from ..shared import json_option
from .shared import print_quiz


@click.command("show")
@click.argument("name")
@json_option
def command(name: str, as_json: bool) -> None:
    """Print a quiz's riddles, with their sources, warnings, and how players fared."""
    with Store() as store:
        print_quiz(quiz_named(store, name), as_json=as_json)
