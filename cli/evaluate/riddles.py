from contextlib import nullcontext
from pathlib import Path
from typing import IO

import click

from ..shared import extractor_options, json_option, print_json, reading_level_option, say
from .shared import output_option, write_items


@click.command("riddles")
@click.argument("file", type=click.Path(path_type=Path), required=False)
@click.option("--collection", "-c", metavar="NAME", help="Measure this in place of a FILE.")
@extractor_options
@reading_level_option
@click.option("--seed", type=int, default=1, show_default=True)
@click.option(
    "--sheets",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Write random samples for a judge here.",
)
@output_option("Write each riddle that was measured.")
@json_option
def command(
    file: Path | None,
    collection: str | None,
    extractor: str,
    masked_lm: str | None,
    reading_level: str,
    seed: int,
    sheets: Path | None,
    output: IO[bytes] | None,
    as_json: bool,
) -> None:
    """Measure the concept riddles of a FILE of abstracts: coverage, leaks, length and variety."""
    from ...engine import Store
    from ...evaluation.riddles import loaded_for_now, measure, write_sheets

    if bool(file) == bool(collection):
        raise click.UsageError("Give a FILE or --collection, one of the two.")
    with (
        Store() as store,
        loaded_for_now(store, file, extractor, masked_lm)
        if file
        else nullcontext(collection or "") as name,
    ):
        report, riddles = measure(store, name, seed=seed, reading_level=reading_level)
        if sheets:
            concepts = store.reading(name, lambda view: view.concepts().values())
            write_sheets(sheets, riddles, [concept.name for concept in concepts], seed)
    write_items(output, riddles)
    if as_json:
        print_json(report)
        return
    say(f"{report.concepts:,} concepts")
    for difficulty, level in report.levels.items():
        say(f"{difficulty}: {level.counted:,} riddles, {level.with_one_solution:,} with one answer")
        for reason, count in level.skipped.items():
            say(f"  {count:,} skipped: {reason}")
    say(f"{report.with_five_easy_riddles:,} concepts have five different easy riddles")
    say(
        f"Words in a clue: {report.mean_clue_words} on average, {report.longest_clue_words} at most"
    )
    say(f"{report.commonest_opening_share:.0%} of clues open with “{report.commonest_opening}”")
    say(f"{len(report.leaks)} possible leaks")
    for leak in report.leaks:
        say(f"  {leak}")
