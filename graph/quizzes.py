"""The nouns of review. A quiz keeps its riddles whole, so that it outlives any re-ingest."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from .riddles import Riddle


class Review(StrEnum):
    PENDING = "pending"
    APPROVED = "approved"
    REJECTED = "rejected"


class Flag(StrEnum):
    LEAKS_ANSWER = "leaks_answer"
    UNVERIFIED = "unverified"
    AMBIGUOUS = "ambiguous"
    SOURCE_CHANGED = "source_changed"
    SOURCE_GONE = "source_gone"


@dataclass(frozen=True, slots=True)
class Problem:
    flag: Flag
    message: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Tally:
    """How a riddle has gone, over all its players."""

    solved: int = 0
    first_try: int = 0
    """Solved with no wrong guess."""
    given_up: int = 0
    wrong_guesses: int = 0
    hints_taken: int = 0

    @property
    def finished(self) -> int:
        return self.solved + self.given_up

    @property
    def missed(self) -> int:
        """How many of those who finished gave up, or guessed wrong first."""
        return self.finished - self.first_try


@dataclass(frozen=True, slots=True, kw_only=True)
class QuizItem:
    id: str
    """Random: all that a player learns of the riddle's identity."""
    riddle: Riddle
    """With the editors' changes."""
    generated: Riddle
    """As it was made. Its id tells whether the graph still gives the same riddle."""
    review: Review = Review.PENDING
    edit_problems: tuple[Problem, ...] = ()
    source_problems: tuple[Problem, ...] = ()
    """Not stored: found at each reading, against the collection as it is then."""
    tally: Tally = field(default_factory=Tally)

    @property
    def problems(self) -> tuple[Problem, ...]:
        return self.edit_problems + self.source_problems

    @property
    def edited(self) -> bool:
        now, then = self.riddle, self.generated
        return (now.clues, now.hints, now.choices) != (then.clues, then.hints, then.choices)


@dataclass(frozen=True, slots=True, kw_only=True)
class Quiz:
    id: str
    name: str
    collection: str
    request: Mapping[str, Any]
    """The arguments that chose its riddles. Replacements are chosen by the same."""
    items: tuple[QuizItem, ...]
    """In order, the rejected ones too."""
    version: int = 0
    """Raised by every change. A change to any version but the latest is refused."""
    link: str | None = None
    """The secret by which players reach it, while it is published."""
    approved_only: bool = False
    """Whether players get only the approved riddles, and not all that are unrejected."""


@dataclass(frozen=True, slots=True)
class QuizSummary:
    name: str
    collection: str
    published: bool
    riddle_count: int
    """Without the rejected ones."""
    approved_count: int
