"""Asking for riddles, and solving one."""

from collections.abc import Iterable
from typing import Annotated, Any, Self

import strawberry

from ...engine import answer, ask
from ...graph import riddles as nouns
from ...graph.riddles import Difficulty, Kind, ReadingLevel
from ..caller import Info
from .choosing import KindOrDefault, choosing_riddles, riddle_arguments
from .declare import (
    CollectionName,
    argument,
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


@object_type
class RiddleQueries:
    @resolver()
    @choosing_riddles
    async def riddles(self, info: Info, **choice: Any) -> RiddleBatch:
        """Different riddles from a collection. Each concept gets one before any gets a second.
        Open to anyone under `serve --public`."""
        caller = info.context
        caller.must_be_welcome()
        batch = await caller.run(ask.riddles, **await riddle_arguments(caller, **choice))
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
