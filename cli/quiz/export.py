from pathlib import Path

import click

from ...engine import Store
from ...engine.export import export_quiz, format_names
from ...engine.output import writing
from ...engine.quizzes import quiz_named
from ..shared import say


@click.command("export")
@click.argument("name")
@click.option(
    "--format",
    "format_name",
    required=True,
    type=click.Choice(format_names(), case_sensitive=False),
)
@click.option("--output", "-o", required=True, type=click.Path(dir_okay=False, path_type=Path))
@click.option("--approved-only", is_flag=True, help="Leave out the undecided riddles too.")
@click.option(
    "--base-url",
    metavar="URL",
    help="Where players reach `riddlegraph serve`. A published quiz's sheet then has QR labels.",
)
def command(
    name: str, format_name: str, output: Path, approved_only: bool, base_url: str | None
) -> None:
    """Write a quiz as a file, without its rejected riddles."""
    with Store() as store:
        quiz = quiz_named(store, name)
    if base_url and not quiz.link:
        raise click.UsageError("QR labels need a link. Run `riddlegraph quiz publish` first.")
    export = export_quiz(quiz, format_name, approved_only=approved_only, base_url=base_url)
    with writing(output) as stream:
        stream.write(export.content)
    say(f"Wrote {export.count} riddles to {output}.")
    for misfit in export.misfits:
        say(f"Left out riddle {misfit.number}: {misfit.reason}", err=True)
    for note in export.notes:
        say(note, err=True)
