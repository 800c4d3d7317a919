import click

from ..engine.server import stop_local
from ..settings import Settings
from .shared import say


@click.command("stop")
def command() -> None:
    """Stop the local Neo4j. Its data stays, and the next command starts it again."""
    say(
        "Stopped the local Neo4j." if stop_local(Settings()) else "The local Neo4j was not running."
    )
