from pathlib import Path
from typing import Any

import click

from ...engine import Store
from ...engine.train_characters import EPOCHS, train_generator
from ..omissions import print_omissions
from ..shared import collection_option, json_option, print_json, say


@click.command("generator")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@collection_option
@click.option("--output", required=True, metavar="FOLDER", help="A new folder for the model.")
@click.option(
    "--model", metavar="MODEL", help="A hub name or folder to fine-tune. By default, none."
)
@click.option("--epochs", default=EPOCHS, show_default=True, help="Passes over the riddles.")
@click.option("--seed", default=0, show_default=True)
@json_option
def command(collection: str, as_json: bool, **options: Any) -> None:
    """Fit CC-Riddle's neural generator of character riddles to your own.

    FILE is as for `train solver`. To serve its riddles, give the folder to `prepare --generator`.
    """
    with Store() as store:
        report = train_generator(store, collection, **options)
    if as_json:
        print_json(report)
        return
    say(
        f"Trained on {report.trained_on:,} riddles and saved in {report.output}. It wrote "
        f"{report.written:,} riddles for {report.characters:,} held-out characters. The solver "
        f"accepted {report.accepted:,}, about {report.characters_with_riddle:,} of the characters. "
        "Read them in samples.jsonl."
    )
    print_omissions(report.skipped)
