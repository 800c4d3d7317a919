import click

from ...engine import Store
from ...engine.quizzes import checked_base_url, play_url, publish, quiz_named
from ..shared import say
from .shared import approved_only_option


@click.command("publish")
@click.argument("name")
@approved_only_option
@click.option(
    "--base-url",
    metavar="URL",
    default="http://127.0.0.1:8000",
    show_default=True,
    help="Where players reach `riddlegraph serve`.",
)
def command(name: str, approved_only: bool, base_url: str) -> None:
    """Print the link at which anyone can play a quiz, while `riddlegraph serve` runs."""
    base_url = checked_base_url(base_url)
    with Store() as store:
        quiz = quiz_named(store, name)
        # Printing the link again must not open riddles that were being held back.
        held_back = bool(quiz.link) and quiz.approved_only
        quiz = publish(store, quiz, approved_only=approved_only or held_back)
    say(play_url(base_url, quiz.link or ""))
