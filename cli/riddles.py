from typing import Any

import click

from ..engine import Store
from ..engine.ask import riddles
from .shared import json_option, print_json, print_riddles, riddle_arguments, riddle_options


@click.command("riddles")
@riddle_options
@json_option
def command(as_json: bool, **options: Any) -> None:
    """Print riddles about the named concepts, or about any in the collection."""
    arguments = riddle_arguments(**options)
    with Store() as store:
        batch = riddles(store, **arguments)
    (print_json if as_json else print_riddles)(batch)
