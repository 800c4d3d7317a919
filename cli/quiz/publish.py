import click

from ...engine import Store
from ...engine.quizzes import checked_base_url, play_url, publish, quiz_named
from ..shared import say


@click.command("publish")
@click.argument("name")
@click.option(
    "--approved-only/--all-unrejected",
    default=None,
    help="Which riddles players get. By default as before, or all that are not rejected.",
)
@click.option(
    "--base-url",
    metavar="URL",
    envvar="RIDDLEGRAPH_BASE_URL",
    default="http://127.0.0.1:8000",
    show_default=True,
    help="Where players reach `riddlegraph serve`.",
)
def command(name: str, approved_only: bool | None, base_url: str) -> None:
    """Print the link at which anyone can play a quiz, while `riddlegraph serve` runs."""
    base_url = checked_base_url(base_url)
    with Store() as store:
        quiz = publish(store, quiz_named(store, name), approved_only=approved_only)
    say(play_url(base_url, quiz.link or ""))
