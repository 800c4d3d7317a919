"""The nouns of a concept attainment lesson."""

from dataclasses import dataclass

from .riddles import Citation


@dataclass(frozen=True, slots=True)
class Example:
    """A first-person statement, and whether it is true of the lesson's concept."""

    text: str
    fits: bool
    reason: str
    source: Citation


@dataclass(frozen=True, slots=True)
class Lesson:
    concept: str
    study: tuple[Example, ...]
    """Yes and no examples, shown with their answers."""
    to_sort: tuple[Example, ...]
    """Other statements, for the learner to sort into yes and no."""
