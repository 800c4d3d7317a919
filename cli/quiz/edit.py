from collections.abc import Sequence

import click

from ...engine import Store
from ...engine.quizzes import quiz_named
from ...engine.review import edit
from ...errors import BadRequest, Conflict
from .shared import numbered, print_item, print_version, version_option

Changes = Sequence[tuple[int, str]]


@click.command("edit")
@click.argument("name")
@click.argument("number", type=int)
@click.option("--clue", type=(int, str), multiple=True, metavar="N TEXT", help="Reword clue N.")
@click.option("--choice", type=(int, str), multiple=True, metavar="N TEXT", help="Set choice N.")
@click.option("--hint", type=(int, str), multiple=True, metavar="N TEXT", help="Set hint N.")
@version_option
def command(
    name: str, number: int, clue: Changes, choice: Changes, hint: Changes, version: int | None
) -> None:
    """Reword a riddle, and check it again. An empty TEXT drops its entry."""
    if not (clue or choice or hint):
        raise click.UsageError("Give --clue, --choice or --hint.")
    with Store() as store:
        quiz = quiz_named(store, name, version)
        item = numbered(quiz, number)
        now, then = item.riddle, item.generated
        clues = [each.text for each in now.clues]
        if version is None and (
            _overwrites(clue, clues, [each.text for each in then.clues])
            or _overwrites(choice, now.choices, then.choices)
            or _overwrites(hint, now.hints, then.hints)
        ):
            raise Conflict(
                f"That would overwrite an earlier edit. Read it with `quiz show`, and if you "
                f"still mean to, add --version {quiz.version}."
            )
        quiz = edit(
            store,
            quiz,
            item.id,
            clues=_changed(clues, clue, "clue"),
            choices=_changed(now.choices, choice, "choice"),
            hints=_changed(now.hints, hint, "hint"),
        )
    print_item(quiz, number)
    print_version(quiz)


def _overwrites(changes: Changes, now: Sequence[str], generated: Sequence[str]) -> bool:
    return any(0 < place <= len(now) and now[place - 1] not in generated for place, _ in changes)


def _changed(texts: Sequence[str], changes: Changes, noun: str) -> list[str]:
    """The place after the last adds an entry."""
    changed = list(texts)
    for place, text in sorted(changes):
        if not 1 <= place <= len(changed) + 1:
            raise BadRequest(f"The riddle has {len(changed)} {noun}s, so no {noun} {place}.")
        changed[place - 1 : place] = [text]
    return changed
