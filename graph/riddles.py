"""The nouns of play. One riddle type serves all three kinds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from .nouns import Fact

GAP = "_____"


class Kind(StrEnum):
    CONCEPT = "concept"
    CLOZE = "cloze"
    CHARACTER = "character"


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class ReadingLevel(StrEnum):
    CHILD = "child"
    GENERAL = "general"
    EXPERT = "expert"


@dataclass(frozen=True, slots=True)
class Citation:
    sentence: str
    url: str | None = None
    licence: str | None = None
    about: str | None = None
    """The concept that the sentence speaks of, where that is not the riddle's answer."""


def cite(fact: Fact, url: str | None, licence: str | None) -> Citation:
    """A fact's citation, given the address and licence of its record."""
    return Citation(fact.sentence, fact.url or url, fact.licence or licence)


@dataclass(frozen=True, slots=True)
class Clue:
    text: str
    negated: bool = False
    source: Citation | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Riddle:
    id: str = ""
    """Opaque. The engine sets it and `collection`; a riddle kind leaves both empty."""
    collection: str = ""
    kind: Kind
    difficulty: Difficulty
    text: str
    clues: tuple[Clue, ...]
    hints: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    answer: str
    solutions: tuple[str, ...]
    """Everything in the collection that fits the clues, the answer first."""
    accepted: tuple[str, ...] = ()
    """Other right ways to write a solution: aliases, plurals."""
    concept: str
    """The name of the concept, exhibit or character that the riddle is about."""
    concept_key: str
    explanation: str | None = None
    language: str = "en"


@dataclass(frozen=True, slots=True)
class Skipped:
    concept: str
    reason: str


@dataclass(frozen=True, slots=True)
class RiddleBatch:
    requested: int
    riddles: tuple[Riddle, ...]
    skipped: tuple[Skipped, ...] = ()


@dataclass(frozen=True, slots=True)
class Solution:
    name: str
    score: float
    explanation: str | None = None


@dataclass(frozen=True, slots=True)
class Material:
    """All that one kind of riddle needs about one concept, worked out ahead of any request."""

    concept_id: str
    data: Mapping[str, Any]
    """Plain JSON, in a shape that belongs to the kind."""
    obstacles: Mapping[Difficulty, str] = field(default_factory=dict)
    """Why no riddle can be made, for each difficulty at which none can."""
    weak: frozenset[Difficulty] = frozenset()
    """The difficulties at which its riddles are sound but dull, so that it is picked last."""
