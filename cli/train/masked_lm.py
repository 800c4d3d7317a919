from pathlib import Path
from typing import Any

import click

from ...engine import Store
from ...engine.adapt import adapt_masked_lm
from ..shared import collection_option, json_option, print_json, say


@click.command("masked-lm")
@collection_option
@click.option(
    "--output",
    required=True,
    metavar="FOLDER",
    type=click.Path(path_type=Path),
    help="A new folder for the adapted model.",
)
@click.option("--model", metavar="MODEL", help="The hub name or folder to start from.")
@click.option("--epochs", type=int, default=3, show_default=True, help="Passes over the text.")
@click.option("--seed", type=int, default=0, show_default=True)
@json_option
def command(collection: str, output: Path, as_json: bool, **options: Any) -> None:
    """Adapt a masked language model to a collection's text.

    Give the folder to --masked-lm afterwards.
    """
    with Store() as store:
        report = adapt_masked_lm(store, collection, output, **options)
    if as_json:
        print_json(report)
    else:
        say(
            f"Adapted {report.model} to {report.texts:,} paragraphs and saved it in "
            f"{report.output}. Its perplexity on held-out text went from "
            f"{report.perplexity_before:.1f} to {report.perplexity_after:.1f}."
        )
