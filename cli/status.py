import click

from ..engine import Store
from ..engine.concepts import collections
from ..engine.server import local_status
from ..settings import Settings
from .shared import json_option, print_json, say


@click.command("status")
@json_option
def command(as_json: bool) -> None:
    """Say whether Neo4j is running, where, and what it holds. It starts nothing."""
    settings = Settings()
    local = None if settings.neo4j_uri else local_status(settings)
    found = []
    if local or settings.neo4j_uri:
        with Store(settings) as store:
            found = collections(store)
    server = {
        "running": bool(local or settings.neo4j_uri),
        "uri": local.bolt_uri if local else settings.neo4j_uri,
        "home": None if settings.neo4j_uri else str(settings.home),
        "browser": local and local.browser_url,
        "username": local and local.username,
        "password_file": local and str(local.password_file),
        "pid": local and local.pid,
    }
    if as_json:
        print_json(server | {"collections": found})
        return
    say(
        "Neo4j is running."
        if server.pop("running")
        else "Neo4j is stopped. Any command that needs it starts it."
    )
    for label, value in server.items():
        if value:
            say(f"  {label.replace('_', ' ')}: {value}")
    for collection in found:
        kinds = ", ".join(collection.kinds)
        say(f"{collection.name}: {collection.concept_count:,} concepts; {kinds} riddles")
        for name in collection.inputs:
            say(f"  {name}")
