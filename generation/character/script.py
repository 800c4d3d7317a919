"""All the characters of a collection, and the rules by which two shapes are the same."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Self

from ...graph.nouns import Detail, Label
from ...language.hanzi.ids import (
    ACROSS,
    DOWN,
    UNKNOWN,
    Place,
    is_hanzi,
    is_printable,
    leaves,
    operands,
)
from ...language.hanzi.parts import STROKES, full_forms, known_parts

if TYPE_CHECKING:
    from ...graph.view import View

_DIRECTIONS = {ACROSS: ACROSS, "⿲": ACROSS, DOWN: DOWN, "⿳": DOWN}
ENCLOSED = "⿴"
_MAX_LEAVES = 40

Form = str | tuple["Form", ...]
"""A shape with nothing left to choice: a basic part, or a layout followed by its forms."""


class Character(NamedTuple):
    glyph: str
    shape: str
    readings: tuple[str, ...] = ()
    meaning: str = ""
    origin: str = ""
    frequency: float = 0.0
    listed: bool = True
    """False for one that is in the collection only as a part of others."""
    standard: bool = False
    """Whether a source says that it is in the Table of General Standard Chinese Characters."""

    @property
    def is_showable(self) -> bool:
        return is_printable(self.glyph) or self.standard

    @classmethod
    def from_details(cls, glyph: str, details: Mapping[str, Detail]) -> Self:
        readings, frequency = details.get("pinyin"), details.get("frequency")
        return cls(
            glyph,
            str(details.get("ids") or details.get("layout") or glyph),
            tuple(readings) if isinstance(readings, list) else (),
            str(details.get("meaning", "")),
            str(details.get("origin", "")),
            frequency if isinstance(frequency, float) else 0.0,
            bool(details.get("listed")),
            bool(details.get("standard")),
        )


class Script:
    def __init__(self, characters: Iterable[Character], answers: Iterable[str] = ()) -> None:
        self.characters = {character.glyph: character for character in sorted(characters)}
        self.answers = sorted(answers) or [
            glyph
            for glyph, character in self.characters.items()
            if character.listed and is_hanzi(glyph) and not is_bare_radical(glyph)
        ]
        """The characters that can solve a riddle. A bare radical, such as 氵, cannot."""
        self._forms: dict[str, Form] = {}
        self._parts: dict[str, tuple[tuple[Place, str], ...]] = {}

    @classmethod
    def of(cls, view: "View") -> Self:
        concepts = view.concepts().values()
        return cls(
            Character.from_details(c.name, c.details)
            for c in concepts
            if c.label == Label.CHARACTER and len(c.name) == 1
        )

    def showable(self) -> "Script":
        """With only those answers that a riddle may be about. BabelStone has 75,000 others."""
        answers = [glyph for glyph in self.answers if self.characters[glyph].is_showable]
        return Script(self.characters.values(), answers)

    def shape(self, part: str) -> str:
        """A character's shape. Anything else stands for itself."""
        character = self.characters.get(part)
        return character.shape if character else part

    def parts(self, part: str) -> tuple[tuple[Place, str], ...]:
        """The parts of a character or a shape, each as one character where there is one."""
        if part not in self._parts:
            found = operands(self.shape(part))
            self._parts[part] = tuple((place, self.glyph(inner)) for place, inner in found)
        return self._parts[part]

    def glyph(self, shape: str) -> str:
        """The character that has this shape, or the shape again: 林 for ⿰木木."""
        return self._by_shape.get(shape, shape)

    def form(self, part: str) -> Form:
        """What a part looks like, however a source chose to split it. 氵 and 水 are one form."""
        if part not in self._forms:
            # Set first, so that a source in which a character contains itself does no harm.
            self._forms[part] = whole = full_forms().get(part, part)
            if len(part) > 1 or not self._is_basic(part):
                form = self.outline(part)
                self._forms[part] = form if len(list(pieces(form))) <= _MAX_LEAVES else whole
        return self._forms[part]

    def outline(self, part: str) -> Form:
        """The form of a part taken apart at least once, where it can be: 旦 as 日 over 一."""
        shape = self.shape(part)
        if len(shape) == 1:
            return full_forms().get(shape, shape)
        return arrange(shape[0], [self.form(inner) for _, inner in self.parts(shape)])

    def _is_basic(self, glyph: str) -> bool:
        """Whether splitting it further would lose what tells it from another: 土 and 士."""
        shape = self.shape(glyph)
        parts = [part for _, part in leaves(shape)]
        return (
            glyph in full_forms()
            or glyph in full_forms().values()
            or any(part in STROKES or part == UNKNOWN for part in parts)
            or any(Place.MERGED in path for path, _ in leaves(shape))
            or len(shape) == 1
        )

    @cached_property
    def _by_shape(self) -> dict[str, str]:
        found = defaultdict(list)
        for glyph, character in self.characters.items():
            if len(character.shape) > 1 and UNKNOWN not in character.shape:
                found[character.shape].append(glyph)
        return {
            shape: glyphs[0]
            for shape, glyphs in found.items()
            if len(glyphs) == 1 and all(Place.MERGED not in path for path, _ in leaves(shape))
        }


def is_bare_radical(glyph: str) -> bool:
    """Whether it is written only as a part of other characters."""
    part = known_parts().get(glyph)
    named = bool(part and part.name) and glyph not in "一皿广厂尸酉歹缶隹殳豸耒髟"
    return named or (glyph in STROKES and glyph not in "一乙")


def arrange(operator: str, forms: Iterable[Form]) -> Form:
    """The form of these parts in this layout. Three in a row are the same however grouped."""
    if operator not in _DIRECTIONS:
        # A riddle says only that one part is inside the other, not which sides are open.
        is_enclosure = operands(operator + "一一一")[0][0] == Place.OUTSIDE
        return (ENCLOSED if is_enclosure else operator, *forms)
    row: list[Form] = [direction := _DIRECTIONS[operator]]
    for form in forms:
        row += form[1:] if isinstance(form, tuple) and form[0] == direction else [form]
    return tuple(row)


def pieces(form: Form) -> Iterator[str]:
    """The basic parts of a form."""
    if isinstance(form, str):
        yield form
    else:
        for inner in form[1:]:
            yield from pieces(inner)


def fill(layout: str, forms: Sequence[Form]) -> Form:
    """The form that a layout such as ⿰01 gives, with `forms` in place of its digits."""
    if layout.isdigit():
        return forms[int(layout)]
    return arrange(layout[0], [fill(inner, forms) for _, inner in operands(layout)])
