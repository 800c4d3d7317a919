import click

from ...engine import Store
from ...engine.quizzes import quiz_named, unpublish
from .shared import print_version


@click.command("unpublish")
@click.argument("name")
def command(name: str) -> None:
    """End a quiz's link for good. Publishing again gives another."""
    with Store() as store:
        print_version(unpublish(store, quiz_named(store, name)))
