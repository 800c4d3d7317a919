"""Asking for riddles, and solving one."""

from collections.abc import Iterable
from typing import Annotated, Self

import strawberry

from ...engine import answer, ask
from ...engine import concepts as catalogue
from ...errors import BadRequest, LimitExceeded
from ...graph import riddles as nouns
from ...graph.riddles import Difficulty, Kind, ReadingLevel
from .. import limits
from ..caller import Caller, Info
from .declare import (
    CollectionName,
    argument,
    check_lists,
    describe_enum,
    field,
    object_type,
    resolver,
)

describe_enum(
    Kind,
    "The kinds of riddle.",
    CONCEPT="First-person clues about a thing: what am I?",
    CLOZE="A sentence of an exhibit's label, with a gap written `_____`.",
    CHARACTER="Clues to the parts of a Chinese character.",
)
describe_enum(
    Difficulty,
    "How hard a riddle is. What follows holds of concept riddles.",
    EASY="What kind of thing I am, then properties that only I have.",
    MEDIUM="Common properties, each set against a neighbour that shares it.",
    HARD="Common properties, each set against a neighbour's property that I lack.",
)
describe_enum(
    ReadingLevel,
    "The vocabulary that a concept riddle may use.",
    CHILD="Common words only.",
    GENERAL="What an adult reader knows.",
    EXPERT="Anything in the source.",
)


@object_type
class Citation:
    """Where a clue comes from."""

    sentence: str = field("The source's own words.")
    about: str | None = field("The concept that it speaks of, where that is not the answer.")
    url: str | None = field("The source's address.")
    licence: str | None = field("The source's licence or credit.")


@object_type
class Clue:
    """One fact, worded for a player."""

    text: str = field("Plain text.")
    negated: bool = field("Whether it says what the answer is not.")
    source: Citation | None = field("Null for a player until they solve the riddle or give up.")


@object_type
class Riddle:
    """A riddle of any kind. A player gets null in each field that would tell the answer, until
    they solve it or give up."""

    id: strawberry.ID = field("Opaque. It means the same on every worker, and after a re-ingest.")
    kind: Kind = field("Its kind.")
    difficulty: Difficulty = field("How hard it is.")
    language: str = field("The language of its text, such as `en`, `zh` or `ja`.")
    heading: str | None = field("For a cloze riddle, the title of the exhibit that it is about.")
    text: str = field("The whole riddle, as plain text.")
    clues: list[Clue] = field("The clues that `text` joins.")
    hint_count: int = field("How many hints there are to take.")
    hints: list[str] | None = field("Every hint, the most telling last. Players use `hint`.")
    choices: list[str] = field("What to choose from. Empty when the answer is typed.")
    answer: str | None = field("The answer. In a cloze riddle, the missing word.")
    solutions: list[str] | None = field("All in the collection that fits, the answer first.")
    accepted: list[str] | None = field("Other right ways to write a solution.")
    explanation: str | None = field("Why the answer is right, where the clues do not say.")
    concept: str | None = field("The name of the concept, exhibit or character.")
    concept_key: str | None = field("Its key: an address, or an object number.")
    collection: str | None = field("The collection that it was made from.")

    @classmethod
    def of(cls, riddle: nouns.Riddle, *, revealed: bool) -> Self:
        """The one place that decides what a player sees of a riddle."""
        shown = {name: getattr(riddle, name) for name in _OPEN_FIELDS}
        shown |= {name: getattr(riddle, name) if revealed else None for name in _SECRET_FIELDS}
        shown["clues"] = [
            clue if revealed else nouns.Clue(clue.text, clue.negated) for clue in riddle.clues
        ]
        heading = riddle.concept if riddle.kind == Kind.CLOZE else None
        return cls(heading=heading, hint_count=len(riddle.hints), **shown)


_OPEN_FIELDS = ("id", "kind", "difficulty", "language", "text", "choices")
_SECRET_FIELDS = (
    *("hints", "answer", "solutions", "accepted", "explanation"),
    *("concept", "concept_key", "collection"),
)


@object_type
class Skipped:
    """A concept that gave no riddle."""

    concept: str = field("Its name.")
    reason: str = field("Why not.")


def skipped_list(skipped: Iterable[nouns.Skipped]) -> list[Skipped]:
    return [Skipped(concept=entry.concept, reason=entry.reason) for entry in skipped]


@object_type
class RiddleBatch:
    """What could be made of a request for riddles."""

    requested: int = field("How many were asked for.")
    riddles: list[Riddle] = field("As many as there are, up to that number.")
    skipped: list[Skipped] | None = field("The concepts that gave none. For the editor only.")


@object_type
class Solution:
    """A possible answer to a riddle that someone typed."""

    name: str = field("The concept's name.")
    score: float = field("Higher is likelier. Compare it only within one result.")
    explanation: str | None = field("What matched.")


Concepts = Annotated[list[str] | None, argument("Only these names, aliases or keys. Editor only.")]
KindOrDefault = Annotated[Kind | None, argument("By default, what the collection holds.")]
Level = Annotated[Difficulty, argument("How hard.")]
Count = Annotated[int, argument("At most 1,000 for the editor, and 100 for anyone else.")]
Choices = Annotated[int | None, argument("Offer this many choices, 2 to 8, the answer among them.")]
Seed = Annotated[int | None, argument("The same seed gives the same riddles. Editor only.")]
Exclude = Annotated[list[strawberry.ID] | None, argument("Ids of riddles not to give again.")]
OnePerConcept = Annotated[
    bool, argument("One riddle for each concept, whatever `count` is. Editor only.")
]
Vocabulary = Annotated[ReadingLevel, argument("Limits the vocabulary of a concept riddle.")]
Known = Annotated[
    str | None, argument("The characters that a class knows. Only they are used as parts.")
]
Language = Annotated[str | None, argument("A character riddle's wording: `zh` or `en`.")]
ClueTypes = Annotated[
    list[str] | None, argument("`meaning` or `sound`: add these clues to a character riddle.")
]


async def checked_count(
    caller: Caller, collection: str, concepts: list[str] | None, count: int, one_per_concept: bool
) -> int | None:
    """The engine's `count`, once the caller's limits are known to allow it."""
    if one_per_concept:
        sizes = {c.name: c.concept_count for c in await caller.edit(catalogue.collections)}
        caller.spend(limits.RIDDLE_COST * (len(concepts or ()) or sizes.get(collection, 0)))
        return None
    most = limits.EDITOR_RIDDLES if caller.is_editor else limits.PUBLIC_RIDDLES
    if count > most:
        raise LimitExceeded(f"`count` is at most {most:,}, not {count:,}.")
    caller.spend(limits.RIDDLE_COST * max(count, 0))
    return count


def check_wording(language: str | None, clue_types: list[str] | None) -> None:
    if language not in (None, "zh", "en"):
        raise BadRequest("`language` is `zh` or `en`.")
    if not set(clue_types or ()) <= {"meaning", "sound"}:
        raise BadRequest("`clueTypes` holds `meaning`, `sound` or both.")


@object_type
class RiddleQueries:
    @resolver()
    async def riddles(
        self,
        info: Info,
        collection: CollectionName,
        concepts: Concepts = None,
        kind: KindOrDefault = None,
        difficulty: Level = Difficulty.EASY,
        count: Count = ask.DEFAULT_COUNT,
        choices: Choices = None,
        seed: Seed = None,
        exclude: Exclude = None,
        one_per_concept: OnePerConcept = False,
        reading_level: Vocabulary = ReadingLevel.GENERAL,
        known: Known = None,
        language: Language = None,
        clue_types: ClueTypes = None,
    ) -> RiddleBatch:
        """Different riddles from a collection. Each concept gets one before any gets a second.
        Open to anyone under `serve --public`."""
        caller = info.context
        caller.must_be_welcome()
        if concepts is not None or seed is not None:
            caller.must_be_editor("Choosing `concepts` or a `seed`")
        check_lists(concepts=concepts, exclude=exclude)
        check_wording(language, clue_types)
        batch = await caller.run(
            ask.riddles,
            collection,
            concepts,
            kind=kind,
            difficulty=difficulty,
            count=await checked_count(caller, collection, concepts, count, one_per_concept),
            choices=choices,
            seed=seed,
            exclude=exclude or (),
            reading_level=reading_level,
            known=known,
            language=language,
            clue_types=clue_types or (),
        )
        return RiddleBatch(
            requested=batch.requested,
            riddles=[Riddle.of(riddle, revealed=caller.is_editor) for riddle in batch.riddles],
            skipped=skipped_list(batch.skipped) if caller.is_editor else None,
        )

    @resolver()
    async def riddle(
        self, info: Info, id: Annotated[strawberry.ID, argument("An id that `riddles` gave.")]
    ) -> Riddle | None:
        """A riddle by its id, or null if there never was one. `RIDDLE_STALE` if its facts are gone.
        Open to anyone under `serve --public`."""
        caller = info.context
        caller.must_be_welcome()
        # The loader raises the error that stands in a stale riddle's place.
        found = await caller.load(ask.riddles_by_id, key=id)
        return (
            Riddle.of(found, revealed=caller.is_editor) if isinstance(found, nouns.Riddle) else None
        )

    @resolver(list[Solution])
    async def solve(
        self,
        info: Info,
        collection: CollectionName,
        text: Annotated[str, argument("A riddle that anyone wrote.")],
        kind: KindOrDefault = None,
        limit: Annotated[int, argument("How many, at most 100.")] = 10,
    ) -> list[nouns.Solution]:
        """The likeliest answers to a riddle, best first. A worker's first call loads a model."""
        return await info.context.edit(answer.solve, collection, text, kind=kind, limit=limit)
