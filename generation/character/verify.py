"""Finds every character of the collection that a plan fits.

It reads a plan as a player would: an allusion may mean any part that goes by it, a half may be
either half, and parts with no stated place may be arranged in any way.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product

from ...language.hanzi import lexicon
from ...language.hanzi.ids import ACROSS, DOWN, operands
from ...language.hanzi.parts import known_parts
from .plan import Device, Piece, Plan, Scheme
from .script import Form, Script, fill, pieces


class Verifier:
    def __init__(self, script: Script) -> None:
        self._script = script
        self._by_form: dict[Form, set[str]] = defaultdict(set)
        self._by_pieces: dict[tuple[str, ...], set[str]] = defaultdict(set)
        self._by_side: dict[tuple[str, Form], set[str]] = defaultdict(set)
        self._by_reading: dict[str, set[str]] = defaultdict(set)
        for glyph in script.answers:
            for form in script.outline(glyph), script.form(glyph):
                self._by_form[form].add(glyph)
                self._by_pieces[_bag([form])].add(glyph)
            for side in self._sides(glyph):
                self._by_side[side].add(glyph)
            for reading in script.characters[glyph].readings:
                self._by_reading[reading].add(glyph)

    def fitting(self, plan: Plan) -> set[str] | None:
        """The characters that fit what the plan says of shape. None if it says nothing."""
        readings = [self._readings(piece) for piece in plan.pieces]
        if not readings:
            return None
        if plan.scheme in (Scheme.REMAIN, Scheme.GROW):
            return _union(self._by_form, set.intersection(*readings))
        if plan.scheme == Scheme.GLIMPSE:
            return _union(self._by_side, ((plan.pieces[0].place, form) for form in readings[0]))
        if plan.layout:
            return _union(self._by_form, (fill(plan.layout, f) for f in product(*readings)))
        return _union(self._by_pieces, map(_bag, product(*readings)))

    def sounding(self, reading: str) -> set[str]:
        """The characters that can be read this way."""
        return self._by_reading.get(reading, set())

    def completing(self, gapped: str) -> set[str]:
        """The characters that make a word of the dictionary when they fill the gap."""
        return lexicon.completions(gapped) & self._script.characters.keys()

    def _readings(self, piece: Piece) -> set[Form]:
        parts: Iterable[str] = [piece.part]
        if piece.device == Device.ALLUDE:
            parts = alike_in_allusion(piece.part)
        elif piece.device == Device.HALF:
            parts = [piece.part, piece.removed]
        return set(map(self._script.form, parts))

    def _sides(self, glyph: str) -> Iterator[tuple[str, Form]]:
        """What is at each edge, wherever the cut is made: 章 has 立 or 音 on top."""
        for place, part in self._script.parts(glyph):
            yield place, self._script.form(part)
        direction, *row = self._script.outline(glyph)
        for cut in range(1, len(row)) if direction in (ACROSS, DOWN) else ():
            for (place, _), side in zip(
                operands(f"{direction}01"), (row[:cut], row[cut:]), strict=True
            ):
                yield place, side[0] if len(side) == 1 else (direction, *side)


@cache
def alike_in_allusion(glyph: str) -> list[str]:
    """The parts that a line about this one could also mean: an ear is 耳 or 阝."""
    allusions = set(known_parts()[glyph].allusions)
    parts = known_parts().values()
    return [p.glyph for p in parts if p.glyph == glyph or allusions.intersection(p.allusions)]


def _bag(forms: Iterable[Form]) -> tuple[str, ...]:
    return tuple(sorted(piece for form in forms for piece in pieces(form)))


def _union(index: dict, keys: Iterable[object]) -> set[str]:
    return {glyph for key in keys for glyph in index.get(key, ())}
