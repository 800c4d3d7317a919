"""The options and the printing that several commands have in common."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

import click
import orjson

from ..graph.riddles import Difficulty, Kind, ReadingLevel, RiddleBatch, Skipped
from .progress_bars import ProgressBars

Function = TypeVar("Function", bound=Callable[..., Any])

collection_option = click.option(
    "--collection", "-c", required=True, metavar="NAME", help="The collection's name."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
kind_option = click.option(
    "--kind",
    type=click.Choice([kind.value for kind in Kind], case_sensitive=False),
    help="The kind of riddle. By default, what the collection holds.",
)
reading_level_option = click.option(
    "--reading-level",
    type=click.Choice([level.value for level in ReadingLevel], case_sensitive=False),
    default="general",
    show_default=True,
    help="Limits the vocabulary of a concept riddle.",
)

_RIDDLE_OPTIONS = [
    click.argument("concepts", nargs=-1, metavar="[CONCEPT]..."),
    collection_option,
    kind_option,
    click.option(
        "--difficulty",
        type=click.Choice([level.value for level in Difficulty], case_sensitive=False),
        default="easy",
        show_default=True,
    ),
    click.option("--count", type=int, help="How many: by default 10, or one for each CONCEPT."),
    click.option("--all", "one_each", is_flag=True, help="One riddle for every concept."),
    click.option("--choices", type=int, help="Offer this many choices, the answer among them."),
    click.option("--seed", type=int, help="The same seed gives the same riddles."),
    click.option("--exclude", multiple=True, metavar="ID", help="A riddle not to give again."),
    reading_level_option,
    click.option(
        "--known",
        type=click.Path(exists=True, dir_okay=False, path_type=Path),
        help="A file of the characters that a class knows. Only they are used as parts.",
    ),
    click.option(
        "--language", type=click.Choice(["zh", "en"]), help="The wording of a character riddle."
    ),
    click.option(
        "--with",
        "clue_types",
        type=click.Choice(["meaning", "sound"]),
        multiple=True,
        help="Add this clue to a character riddle even where shape is enough.",
    ),
]


def riddle_options(function: Function) -> Function:
    """The options that choose riddles. Pass what they give to `riddle_arguments`."""
    for option in reversed(_RIDDLE_OPTIONS):
        function = option(function)
    return function


def extractor_options(function: Function) -> Function:
    """The options that say how prose becomes facts."""
    function = click.option(
        "--masked-lm", metavar="MODEL", help="The paper extractor's model: a hub name or a folder."
    )(function)
    return click.option(
        "--extractor",
        type=click.Choice(["clauses", "paper"]),
        default="clauses",
        show_default=True,
        help="How prose becomes facts. `paper` is the first paper's method, for comparison.",
    )(function)


def riddle_arguments(
    *,
    concepts: tuple[str, ...],
    count: int | None,
    one_each: bool,
    known: Path | None,
    **others: Any,
) -> dict[str, Any]:
    """The keyword arguments of `engine.ask.riddles`."""
    if one_each and count is not None:
        raise click.UsageError("Give --count or --all, not both.")
    if known:
        from ..engine.files import read_text

        others["known"] = read_text(known)
    if count is not None or one_each or concepts:
        others["count"] = count
    return others | {"concepts": concepts or None}


def say(text: str = "", *, err: bool = False) -> None:
    """Print a line, without a progress bar running into it."""
    context = click.get_current_context(silent=True)
    if context and (bars := context.find_object(ProgressBars)):
        bars.clear()
    click.echo(text, err=err)


def print_json(result: object) -> None:
    say(orjson.dumps(result, option=orjson.OPT_INDENT_2 | orjson.OPT_NON_STR_KEYS).decode())


def print_riddles(batch: RiddleBatch) -> None:
    for number, riddle in enumerate(batch.riddles, 1):
        title = f"[{riddle.concept}] " if riddle.kind == Kind.CLOZE else ""
        say(f"{number}. {title}{riddle.text}")
        for letter, choice in zip("ABCDEFGH", riddle.choices, strict=False):
            say(f"   {letter}) {choice}")
        others = f" (also: {', '.join(riddle.solutions[1:])})" if riddle.solutions[1:] else ""
        say(f"   Answer: {riddle.answer}{others}")
        if riddle.explanation:
            say(f"   {riddle.explanation}")
        say()
    print_shortfall(batch.skipped, len(batch.riddles), batch.requested)


def print_shortfall(skipped: Iterable[Skipped], made: int, requested: int) -> None:
    for entry in skipped:
        say(f"Skipped {entry.concept}: {entry.reason}", err=True)
    if made < requested:
        say(f"Made {made} of the {requested} riddles asked for.", err=True)
