from typing import Any

import click

from ...engine import Store
from ...engine.quizzes import create_quiz
from ..shared import json_option, print_shortfall, riddle_arguments, riddle_options
from .shared import print_quiz


@click.command("create")
@click.argument("name")
@riddle_options
@json_option
def command(name: str, as_json: bool, **options: Any) -> None:
    """Make a quiz of the riddles that `riddlegraph riddles` would print."""
    arguments = riddle_arguments(**options)
    with Store() as store:
        quiz, skipped = create_quiz(store, name, **arguments)
    print_quiz(quiz, as_json=as_json)
    print_shortfall(skipped, len(quiz.items), arguments.get("count") or 0)
