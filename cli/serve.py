import sys

import click

from ..engine import Store
from ..settings import Settings
from .shared import say


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets phones in.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 picks one."
)
@click.option("--workers", type=click.IntRange(1), default=1, show_default=True, help="Processes.")
@click.option(
    "--base-url",
    metavar="URL",
    envvar="RIDDLEGRAPH_BASE_URL",
    help="Where players reach it, such as behind a proxy.",
)
@click.option("--public", is_flag=True, help="Let anyone ask for riddles, take hints and guess.")
@click.option(
    "--allow-origin",
    "allowed_origins",
    multiple=True,
    metavar="ORIGIN",
    help="A site whose pages may call the API, never as the editor. * is any.",
)
def command(
    host: str,
    port: int,
    workers: int,
    base_url: str | None,
    public: bool,
    allowed_origins: tuple[str, ...],
) -> None:
    """Serve GraphQL at /graphql, the editor's page at /, and published quizzes."""
    from ..api.server import Server

    server = Server(host, port, base_url=base_url, public=public, allowed_origins=allowed_origins)
    # Start Neo4j, or fail with the reason, before any worker does.
    Store().close()
    # A token that outlives this server must not end up in a log.
    is_hidden = bool(Settings().token) and not sys.stdout.isatty()
    for label, path in (("Editor:  ", "/"), ("GraphiQL:", "/graphql")):
        say(f"{label} {server.url + path if is_hidden else server.signed_in_url(path)}")
    if is_hidden:
        say("To sign in, add #token= and your RIDDLEGRAPH_TOKEN to a link.", err=True)
    else:
        say("These links hold the editor's token: keep them from players.", err=True)
    if server.options.reachable_by_phones:
        say(f"Published quizzes are at {server.options.base_url}.", err=True)
    else:
        say("Only this computer can play. To let phones in, add --host 0.0.0.0.", err=True)
    server.run(workers)
