from pathlib import Path
from typing import IO, Any

import click

from ..shared import json_option, print_json, say
from .shared import EXISTING_FILE, output_option, write_items


@click.command("dgen")
@click.argument("file", type=EXISTING_FILE)
@click.option(
    "--train", type=EXISTING_FILE, help="Fit the ranker to this file, and reuse its choices."
)
@click.option(
    "--ranker",
    metavar="NAME",
    help="Your own, as file.py:name or module:name; or `paper` for the museum paper's method.",
)
@click.option("--masked-lm", "model", metavar="MODEL", help="A hub name or a folder.")
@click.option("--seed", type=int, default=0, show_default=True)
@output_option("Write each item with its predictions.")
@json_option
def command(file: Path, output: IO[bytes] | None, as_json: bool, **options: Any) -> None:
    """Score the wrong choices of cloze questions on DGen, as CDGP does.

    A file of CDGP's results is scored as it stands.
    """
    from ...evaluation.dgen import evaluate

    report, items = evaluate(file, **options)
    write_items(output, items)
    if as_json:
        print_json(report)
        return
    say("  ".join(f"{name} {score:.2f}" for name, score in report.scores.items()))
    say(f"Items: {report.items:,}  Ranker: {report.ranker}  Seed: {report.seed}")
    for name, value in (
        ("Model", report.model),
        ("Data SHA-256", report.data_sha256),
        ("Training data SHA-256", report.train_sha256),
    ):
        if value:
            say(f"{name}: {value}")
