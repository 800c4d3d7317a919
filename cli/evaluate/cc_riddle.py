from pathlib import Path
from typing import IO, Any

import click

from ..omissions import print_omissions
from ..shared import json_option, print_json, say
from .shared import EXISTING_FILE, output_option, write_items


@click.command("cc-riddle")
@click.argument("file", type=EXISTING_FILE)
@click.option("--train", type=EXISTING_FILE, help="Fit the solver to this file's train split.")
@click.option(
    "--solver",
    type=click.Choice(["rules", "trained", "paper"]),
    help="By default `trained` with --train, and otherwise `rules`. `paper` is BERT retrieval.",
)
@click.option("--split", default="test", show_default=True, help="The rows of FILE to solve.")
@click.option("--epochs", type=int, help="Passes over the training riddles.")
@click.option("--model", metavar="MODEL", help="The paper's solver: a hub name or a folder.")
@click.option("--layers", type=int, help="The paper's solver: how many of the model's to keep.")
@click.option("--seed", default=0, show_default=True)
@output_option("Write each riddle with its predictions and its choice.")
@json_option
def command(file: Path, output: IO[bytes] | None, as_json: bool, **options: Any) -> None:
    """Score the character solver on CC-Riddle: among all answers, and among four choices."""
    from ...evaluation.cc_riddle import evaluate

    report, items = evaluate(file, **options)
    write_items(output, items)
    if as_json:
        print_json(report)
        return
    say("  ".join(f"{name} {score:.2f}" for name, score in report.scores.items()))
    say(
        f"Riddles: {report.items:,}  Candidates: {report.candidates:,}  Solver: {report.solver}  "
        f"Trained on: {report.trained_on:,}  Seed: {report.seed}"
    )
    print_omissions(report.skipped)
