import click

from ...engine import Store
from ...engine.quizzes import quizzes
from ..shared import json_option, print_json, say


@click.command("list")
@json_option
def command(as_json: bool) -> None:
    """List every quiz."""
    with Store() as store:
        summaries = quizzes(store)
    if as_json:
        print_json(summaries)
        return
    for quiz in summaries:
        say(
            f"{quiz.name}: {quiz.riddle_count} riddles from {quiz.collection}, "
            f"{quiz.approved_count} approved{', published' * quiz.published}"
        )
    if not summaries:
        say("There is no quiz yet. Make one with `riddlegraph quiz create`.", err=True)
