"""The material of concept riddles: one concept's usable facts, and who else fits each of them.

Sets of rivals and of clues are bit masks over their lists, so that finding everything that fits
a riddle is a few ANDs.
"""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ...graph.riddles import Citation, ReadingLevel

LEVELS = tuple(ReadingLevel)
GOOD_QUALITY = 0.35
"""A card under this is vague, clerical or hard to read. It is used only for want of better."""
WORST_QUALITY = 0.05
ID_LENGTH = 6
"""Of a card or a contrast. It need only differ from the concept's others."""


class Card(NamedTuple):
    """A fact, ready to be a clue."""

    id: str
    text: str
    source: int
    level: int
    """The index in `LEVELS` of the lowest reading level that it suits."""
    quality: float
    telling: float
    """How far it narrows things down in the world, whatever the collection holds."""
    is_kind: bool
    is_marker: bool
    holders: int
    """How many concepts in the collection fit it."""
    fitting: int
    """The rivals that surely fit it."""
    resembling: int
    """The rivals that surely or perhaps fit it."""
    overlapping: int
    """The cards, itself among them, that say some of the same thing."""

    @property
    def worth(self) -> float:
        return self.quality + 0.5 * self.telling

    @property
    def is_distinction(self) -> bool:
        """Whether it gives the kind by singling the concept out: "I am the fastest land animal"."""
        return self.is_kind and self.text.startswith(
            ("I am the ", "I was the ", "I am one of the ")
        )


class Contrast(NamedTuple):
    """A true negative clue."""

    id: str
    text: str
    source: int
    level: int
    quality: float
    against: int
    """The rivals that it sets the concept against."""
    excluded: int
    """The rivals that it is false of."""
    overlapping: int
    """The cards that already say as much."""
    claim: str
    """The same words without the negation: something that is not true of the concept."""
    subject: str
    """What it is about."""
    is_stated: bool
    """Whether the concept's own source denies it in so many words."""


class Profile(NamedTuple):
    name: str
    key: str
    is_person: bool
    accepted: list[str]
    sources: list[list[Any]]
    """The fields of a `Citation` each."""
    rivals: list[str]
    """The names of the concepts that are like it or fit two of its cards, the likest first."""
    decoys: int
    """The rivals that can be offered as wrong choices."""
    crowds: list[int]
    """Sets of cards that more concepts fit than `rivals` has room for."""
    cards: list[Card]
    foils: list[Contrast]
    """ "I am not an elephant." """
    denials: list[Contrast]
    """ "I am not the largest living bird." """

    def citation(self, source: int) -> Citation:
        return Citation(*self.sources[source])

    def dump(self) -> dict[str, Any]:
        """JSON's numbers stop at 64 bits, so masks over rivals are written in hexadecimal."""
        return self._asdict() | {
            "decoys": f"{self.decoys:x}",
            "cards": [[*c[:9], f"{c.fitting:x}", f"{c.resembling:x}", c[11]] for c in self.cards],
            "foils": [_dump_contrast(contrast) for contrast in self.foils],
            "denials": [_dump_contrast(contrast) for contrast in self.denials],
        }

    @classmethod
    def load(cls, data: Mapping[str, Any]) -> "Profile":
        loaded = {
            "decoys": int(data["decoys"], 16),
            "cards": [_load_card(row) for row in data["cards"]],
            "foils": [_load_contrast(row) for row in data["foils"]],
            "denials": [_load_contrast(row) for row in data["denials"]],
        }
        return cls(**{**data, **loaded})


def members(mask: int) -> Iterator[int]:
    """The indices of the bits that are set, the lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def _dump_contrast(contrast: Contrast) -> list[Any]:
    return [*contrast[:5], f"{contrast.against:x}", f"{contrast.excluded:x}", *contrast[7:]]


def _load_contrast(row: list[Any]) -> Contrast:
    return Contrast._make((*row[:5], int(row[5], 16), int(row[6], 16), *row[7:]))


def _load_card(row: list[Any]) -> Card:
    return Card._make((*row[:9], int(row[9], 16), int(row[10], 16), row[11]))
