import webbrowser
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from ..engine import Store
from ..engine.explore import explore, query_titles
from .shared import json_option, print_json, say

_QUERIES = "\b\nQueries:\n" + "\n".join(f"  {n:14} {title}" for n, title in query_titles().items())


@click.command("explore", epilog=_QUERIES)
@click.argument("concept", required=False)
@click.option("--collection", "-c", metavar="NAME", help="Needed if several have the concept.")
@click.option("--query", metavar="NAME", help="One of the queries below.")
@click.option("--with", "other", metavar="CONCEPT", help="The second concept of a comparison.")
@click.option("--clue", "clues", multiple=True, help="A clue for the query `fits`. Repeat it.")
@click.option("--browser-url", metavar="URL", help="Where an outside server's Browser is.")
@click.option("--open/--no-open", "opens", default=True, help="Open the link, or only print it.")
@json_option
def command(opens: bool, as_json: bool, **options: Any) -> None:
    """Open Neo4j Browser on a concept's neighbourhood, or on a named query."""
    with Store() as store:
        found = explore(store, **options)
    if as_json:
        print_json({k: str(v) if isinstance(v, Path) else v for k, v in asdict(found).items()})
        return
    say(f"{found.url}\n")
    password = found.password_file or "NEO4J_PASSWORD"
    say(f"Sign in as {found.username}, with the password in {password}")
    say("Then press the blue arrow to run the query.")
    say(f"To keep all the queries as favourites, drop this on Browser: {found.favourites_file}")
    if not found.password_file:
        say(f"For the colours and captions, drop this: {found.style_file}")
    if opens:
        webbrowser.open(found.url)
