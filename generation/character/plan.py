"""A plan is what a riddle says about a character, before any words are chosen."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple, Self

from ...graph.nouns import digest

MEANING, SOUND = "meaning", "sound"


class Device(StrEnum):
    """How a riddle points at one part."""

    ALLUDE = "allude"
    """By what it means: the sun for 日."""
    NAME = "name"
    """As itself, or by its classroom name."""
    LESS = "less"
    """As what is left of another character: 清 without its water."""
    SIDE = "side"
    """As one side of another character: the top of 春."""
    HALF = "half"
    """As half of another character, without saying which."""


class Scheme(StrEnum):
    """How a riddle's pieces make the answer."""

    JOIN = "join"
    """Each piece goes in its place."""
    MEET = "meet"
    """The pieces come together, and the riddle does not say how."""
    REPEAT = "repeat"
    STROKE = "stroke"
    """A character gains one stroke, anywhere."""
    REMAIN = "remain"
    """Each piece is the answer: what is left of another character."""
    GROW = "grow"
    """The same, told forwards: with water it becomes 清."""
    GLIMPSE = "glimpse"
    """At most one piece in its place. Sound and meaning do the rest."""


class Piece(NamedTuple):
    device: str
    part: str
    place: str = ""
    """Where the part is in the answer, such as "left" or "right top"."""
    carrier: str = ""
    """The other character that the part is found in."""
    removed: str = ""
    """The rest of the carrier."""


class Plan(NamedTuple):
    scheme: str
    pieces: tuple[Piece, ...]
    layout: str = ""
    """An IDS in which the digits stand for the pieces: ⿰01."""
    level: int = 0
    """0, 1 or 2, for easy, medium or hard."""
    rank: int = 0
    """Among plans of one level, the lower the better."""
    extras: tuple[str, ...] = ()
    """The meaning and sound clues that it cannot do without."""
    solutions: str = ""

    @classmethod
    def load(cls, row: Sequence[Any]) -> Self:
        scheme, pieces, layout, level, rank, extras, solutions = row
        loaded = tuple(Piece(*piece) for piece in pieces)
        return cls(scheme, loaded, layout, level, rank, tuple(extras), solutions)

    def dump(self) -> list[Any]:
        return [self.scheme, [list(piece) for piece in self.pieces], *self[2:]]

    @property
    def key(self) -> str:
        """The same for as long as the plan says the same."""
        said = (text for piece in self.pieces for text in piece)
        return digest(self.scheme, self.layout, *said)[:10]
