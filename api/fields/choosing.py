"""The arguments that choose riddles, which `riddles` and `createQuiz` share."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any

import strawberry

from ...engine.ask import DEFAULT_COUNT
from ...engine.concepts import collections
from ...errors import BadRequest, LimitExceeded
from ...graph.riddles import Difficulty, Kind, ReadingLevel
from .. import limits
from ..caller import Caller
from .declare import CollectionName, argument, check_lists

KindOrDefault = Annotated[Kind | None, argument("By default, what the collection holds.")]
Vocabulary = Annotated[ReadingLevel, argument("Limits the vocabulary of a concept riddle.")]


async def riddle_arguments(
    caller: Caller,
    *,
    collection: CollectionName,
    concepts: Annotated[
        list[str] | None, argument("Only these names, aliases or keys. Editor only.")
    ] = None,
    kind: KindOrDefault = None,
    difficulty: Annotated[Difficulty, argument("How hard.")] = Difficulty.EASY,
    count: Annotated[
        int, argument("At most 1,000 for the editor, and 100 for anyone else.")
    ] = DEFAULT_COUNT,
    choices: Annotated[
        int | None, argument("Offer this many, 2 to 8, the answer among them.")
    ] = None,
    seed: Annotated[
        int | None, argument("The same seed gives the same riddles. Editor only.")
    ] = None,
    exclude: Annotated[
        list[strawberry.ID] | None, argument("Ids of riddles not to give again.")
    ] = None,
    one_per_concept: Annotated[
        bool, argument("One riddle for each concept, whatever `count` is. Editor only.")
    ] = False,
    reading_level: Vocabulary = ReadingLevel.GENERAL,
    known: Annotated[
        str | None, argument("The characters that a class knows. Only they are used as parts.")
    ] = None,
    language: Annotated[str | None, argument("A character riddle's wording: `zh` or `en`.")] = None,
    clue_types: Annotated[
        list[str] | None, argument("`meaning` or `sound`: add these clues to a character riddle.")
    ] = None,
) -> dict[str, Any]:
    """The keyword arguments of `engine.ask.riddles`, if the caller may ask for them."""
    if concepts is not None or seed is not None:
        caller.must_be_editor("Choosing `concepts` or a `seed`")
    check_lists(concepts=concepts, exclude=exclude)
    if language not in (None, "zh", "en"):
        raise BadRequest("`language` is `zh` or `en`.")
    if not set(clue_types or ()) <= {"meaning", "sound"}:
        raise BadRequest("`clueTypes` holds `meaning`, `sound` or both.")
    if one_per_concept:
        sizes = {each.name: each.concept_count for each in await caller.edit(collections)}
        count = len(concepts or ()) or sizes.get(collection, 0)
    elif count > (most := limits.EDITOR_RIDDLES if caller.is_editor else limits.PUBLIC_RIDDLES):
        raise LimitExceeded(f"`count` is at most {most:,}, not {count:,}.")
    caller.spend(limits.RIDDLE_COST * max(count, 0))
    return {
        "collection": collection,
        "concepts": concepts,
        "kind": kind,
        "difficulty": difficulty,
        "count": None if one_per_concept else count,
        "choices": choices,
        "seed": seed,
        "exclude": exclude or (),
        "reading_level": reading_level,
        "known": known,
        "language": language,
        "clue_types": clue_types or (),
    }


def choosing_riddles(method: Callable[..., Any]) -> Callable[..., Any]:
    """Declare a resolver's closing `**` to be the arguments of `riddle_arguments`."""
    signature = inspect.signature(method)
    *own, _ = signature.parameters.values()
    _, *shared = inspect.signature(riddle_arguments).parameters.values()
    vars(method)["__signature__"] = signature.replace(parameters=own + shared)
    return method
