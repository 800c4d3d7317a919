"""What a kind of riddle must do, and how the engine finds one."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Any

from ..graph.riddles import Difficulty, Kind, Material, ReadingLevel, Riddle, Solution

if TYPE_CHECKING:
    from ..graph.draft import Draft
    from ..graph.snapshot import Snapshot

Recipe = tuple[str, ...]
"""The few short keys that tell one riddle from a concept's others. A riddle's id carries them."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Request:
    """What a caller wants of each riddle. A kind ignores the fields that are not its own."""

    difficulty: Difficulty = Difficulty.EASY
    reading_level: ReadingLevel = ReadingLevel.GENERAL
    known: frozenset[str] | None = None
    """Character riddles: the characters that a class has been taught."""
    language: str | None = None
    """Character riddles: "zh" (the default) or "en"."""
    clue_types: frozenset[str] = field(default_factory=frozenset)
    """Character riddles: "meaning" and "sound" clues to add even where shape is enough."""


class NoRiddle(Exception):
    """Raised, with the reason, when a concept has no riddle for a request."""


class RiddleKind(ABC):
    """`prepare` runs at ingest and may use models. The rest run on request, and must be quick.

    Every command that prints a riddle imports the kind's package, so `prepare` and `solve` import
    their heavy modules when called.
    """

    @abstractmethod
    def prepare(self, draft: "Draft", options: Mapping[str, str]) -> Iterable[Material]:
        """Material for each concept that the draft's changes touch. The rest keep what they had.

        `options` are what the user last gave `prepare` for this collection, such as a model.
        """

    @abstractmethod
    def recipes(self, data: Mapping[str, Any], request: Request, rng: Random) -> Iterator[Recipe]:
        """A concept's different riddles, the better ones first. Raises `NoRiddle` if none."""

    @abstractmethod
    def build(
        self, data: Mapping[str, Any], recipe: Recipe, difficulty: Difficulty, choices: int | None
    ) -> Riddle:
        """The same riddle for the same arguments. Raises `RiddleStale` if its facts are gone.

        `choices` counts the answer too; None is the kind's own default.
        """

    @abstractmethod
    def solve(self, snapshot: "Snapshot", text: str, limit: int) -> list[Solution]:
        """The likeliest answers to a riddle that anyone wrote, best first."""

    @abstractmethod
    def gives_away(self, text: str, riddle: Riddle) -> bool:
        """Whether `text`, as a clue or hint of `riddle`, would reveal its answer."""


@cache
def riddle_kind(kind: Kind) -> RiddleKind:
    """The `KIND` of the package that is named after `kind`."""
    return import_module(f".{kind}", __package__).KIND
