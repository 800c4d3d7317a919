from pathlib import Path

import click

from ...engine import Store
from ...engine.train_characters import EPOCHS, forget_solver, train_solver
from ..omissions import print_omissions
from ..shared import collection_option, json_option, print_json, say


@click.command("solver")
@click.argument(
    "file", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@collection_option
@click.option("--epochs", default=EPOCHS, show_default=True, help="Passes over the riddles.")
@click.option("--seed", default=0, show_default=True)
@click.option("--forget", is_flag=True, help="Drop the trained solver, and solve by rules again.")
@json_option
def command(
    file: Path | None, collection: str, epochs: int, seed: int, forget: bool, as_json: bool
) -> None:
    """Fit the character solver to your own riddles. `solve` uses it from then on.

    FILE is a table with the columns `question` and `answer`. If it has a column `split`, only the
    rows of `train` are used.
    """
    if forget == (file is not None):
        raise click.UsageError("Give a FILE of riddles, or --forget.")
    with Store() as store:
        if file is None:
            forgotten = forget_solver(store, collection)
            message = "Its solver is forgotten." if forgotten else "It has no trained solver."
            return print_json({"forgotten": forgotten}) if as_json else say(message)
        report = train_solver(store, collection, file, epochs=epochs, seed=seed)
    if as_json:
        return print_json(report)
    say(
        f"Trained on {report.trained_on:,} riddles. Of {report.held_out:,} held out, it solves "
        f"{report.trained_accuracy:.1%}, against {report.untrained_accuracy:.1%} untrained. "
        + ("`solve` now uses it." if report.stored else "It was not kept: it needs more riddles.")
    )
    return print_omissions(report.skipped)
