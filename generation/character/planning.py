"""Thinks up the ways in which a riddle could describe a character's shape."""

from collections.abc import Iterator, Sequence
from itertools import islice, permutations

from ...language.hanzi.ids import ACROSS, DOWN, OVERLAID, UNKNOWN, Place, is_printable, leaves
from ...language.hanzi.parts import STROKES, known_parts
from .phrases import REPEATS, arrivals, brief, noun
from .plan import Device, Piece, Plan, Scheme
from .script import Script, fill, is_bare_radical
from .stock import Stock

EASY, MEDIUM, HARD = range(3)
_CARRIERS, _CARRIERS_TRIED = 3, 12
_ROWS = {"⿲": ACROSS, "⿳": DOWN}
_SLIGHT = STROKES | frozenset("十二亠丷")
_ADDED_STROKES = "一丨丶丿"
_UNFAMILIAR, _OBSCURE = 4, 9
"""Added to a plan's rank for each part that it shows, but that a class would not know."""
_SELDOM = 3.2
"""The Zipf frequency below which most adults do not know a character either."""


class Planner:
    def __init__(self, script: Script, stock: Stock) -> None:
        self._script = script
        self._stock = stock

    def plans(self, glyph: str) -> Iterator[Plan]:
        """Plans that are true of the character. They may fit others too."""
        yield from self._repeats(glyph)
        for shape in self._splits(glyph):
            parts = self._script.parts(shape)
            if len(parts) == 2:
                yield from self._pairs(glyph, shape)
            yield from self._spreads(glyph, shape)
        yield from self._strokes(glyph)
        yield from self._families(glyph)

    def glimpses(self, glyph: str) -> Iterator[Plan]:
        """Plans for a character that shape alone cannot tell."""
        for place, part in self._script.parts(glyph):
            if place not in (Place.MERGED, Place.MIDDLE) and part not in STROKES:
                for piece in self._shown(part, place)[:1]:
                    yield Plan(Scheme.GLIMPSE, (piece,), rank=20 + self._cost(piece))
        yield Plan(Scheme.GLIMPSE, (), rank=30)

    def _splits(self, glyph: str) -> list[str]:
        """The source's split, and any other cut of three in a row that leaves two characters."""
        shape, parts = self._script.shape(glyph), self._script.parts(glyph)
        if not parts or parts[0][0] == Place.MERGED:
            return []
        direction, row = _ROWS.get(shape[0], shape[0]), []
        for _, part in parts:
            inner = self._script.shape(part)
            nested = len(parts) == 2 and inner[0] == direction and not is_bare_radical(part)
            row += [p for _, p in self._script.parts(part)] if nested else [part]
        splits = [shape]
        if direction in (ACROSS, DOWN) and len(row) == 3:
            head, tail = (self._script.glyph(direction + "".join(p)) for p in (row[:2], row[1:]))
            splits += [direction + head + row[2]] * (head in self._stock.familiar)
            splits += [direction + row[0] + tail] * (tail in self._stock.familiar)
        return list(dict.fromkeys(splits))

    def _pairs(self, glyph: str, shape: str) -> Iterator[Plan]:
        parts = self._script.parts(shape)
        shown = [self._shown(part, place) for place, part in parts]
        less = [self._less(glyph, part, place) for place, part in parts]
        sides = [self._sides(glyph, part, place) for place, part in parts]

        def join(first: Piece, second: Piece, level: int, rank: int) -> Plan:
            order = "01" if first.place == parts[0][0] else "10"
            cost = rank + self._cost(first) + self._cost(second)
            return Plan(Scheme.JOIN, (first, second), shape[0] + order, level, cost)

        if shown[0] and shown[1]:
            yield join(shown[0][0], shown[1][0], EASY, 0)
            pair = (shown[0][0], shown[1][0])
            if all(map(noun, pair)) and Device.ALLUDE in (pair[0].device, pair[1].device):
                yield Plan(Scheme.MEET, pair, "", MEDIUM, 1 + sum(map(self._cost, pair)))
        for hidden, other in permutations(range(2)):
            # To hide 氵 and show 青 is the long way round. So is to hide what has a good image.
            detour = 2 * self._is_radical(parts[hidden][1], parts[other][1])
            detour += 2 * any(noun(p) and p.device == Device.ALLUDE for p in shown[hidden])
            for piece in shown[other][:1]:
                for index, found in enumerate(less[hidden]):
                    yield join(found, piece, EASY, detour + index // 2)
                for found in sides[hidden][:2]:
                    yield join(found, piece, MEDIUM, detour)
        for first, second in zip(*sides, strict=False):
            yield join(first, second, MEDIUM, 0)
        for pair in zip(*less, strict=False):
            if pair[0].carrier != pair[1].carrier:
                yield Plan(Scheme.MEET, pair, "", HARD, sum(map(self._cost, pair)))
        words = self._stock.words_with_halves(parts[0][1], parts[1][1])
        for pair in [p for p in words if glyph not in (p[0].carrier, p[1].carrier)][:_CARRIERS]:
            # One stroke is a part of 无, but nobody would call it half.
            if all(self._stock.is_well_known(p.part) and p.part not in _SLIGHT for p in pair):
                yield Plan(Scheme.MEET, pair, "", HARD)

    def _spreads(self, glyph: str, shape: str) -> Iterator[Plan]:
        """Three parts, each in its place: a level deeper, where a part is unknown or too rare."""
        parts = self._script.parts(shape)
        spreads: list[tuple[str, Sequence[tuple[str, str]]]] = []
        if len(parts) == 3:
            spreads.append((shape[0] + "012", parts))
        for index, (place, part) in enumerate(parts if len(parts) == 2 else ()):
            inner, operator = self._script.parts(part), self._script.shape(part)[0]
            if operator in (ACROSS, DOWN) and place != Place.OUTSIDE and not is_bare_radical(part):
                layout = f"{shape[0]}0{operator}12" if index else f"{shape[0]}{operator}012"
                deeper = [(_compound(place, there), piece) for there, piece in inner]
                if not any(piece in STROKES for _, piece in inner) or not self._shown(part, place):
                    spreads.append((layout, (*parts[:index], *deeper, *parts[index + 1 :])))
        for layout, spread in spreads:
            own = {part for _, part in parts}
            options = [
                self._shown(part, place, known=True)
                or [piece for piece in self._less(glyph, part, place) if piece.carrier not in own]
                or self._shown(part, place)
                for place, part in spread
            ]
            # A piece that is found by taking away has no stated place: it gets the one left over.
            if all(options) and sum(found[0].device == Device.LESS for found in options) < 2:
                chosen = tuple(found[0] for found in options)
                yield Plan(Scheme.JOIN, chosen, layout, MEDIUM, sum(map(self._cost, chosen)))

    def _repeats(self, glyph: str) -> Iterator[Plan]:
        for part in dict.fromkeys(leaf for _, leaf in leaves(self._script.shape(glyph))):
            if part != glyph and is_printable(part) and not is_bare_radical(part):
                form = self._script.form(part)
                for layout in REPEATS:
                    if fill(layout, [form]) == self._script.outline(glyph):
                        counted = part in known_parts() and known_parts()[part].counted
                        piece = Piece(Device.ALLUDE if counted else Device.NAME, part)
                        yield Plan(Scheme.REPEAT, (piece,), layout, EASY, self._cost(piece) - 3)

    def _strokes(self, glyph: str) -> Iterator[Plan]:
        parts = [part for _, part in self._script.parts(glyph)]
        if len(parts) == 2 and self._script.shape(glyph)[0] == OVERLAID:
            for base, stroke in permutations(parts):
                if stroke in _ADDED_STROKES and base in self._stock.familiar - STROKES:
                    pieces = (Piece(Device.NAME, base), Piece(Device.NAME, stroke))
                    yield Plan(Scheme.STROKE, pieces, rank=2)

    def _families(self, glyph: str) -> Iterator[Plan]:
        """The answer as the part that other characters have in common."""
        found = self._less(glyph, glyph, "", limit=_CARRIERS_TRIED)
        found = sorted(found, key=lambda piece: len(brief(piece.removed)) > 1)[:4]
        for start in range(0, len(found), 2):
            pieces = tuple(found[start : start + 2])
            rank = 1 if len(pieces) == 2 else 4
            yield Plan(Scheme.GROW, pieces, "", EASY, rank)
            yield Plan(Scheme.REMAIN, pieces, "", MEDIUM, rank)
        for piece in found[:1] if len(found) > 1 else ():
            yield Plan(Scheme.REMAIN, (piece,), "", MEDIUM, 5)

    def _shown(self, part: str, place: str, known: bool = False) -> list[Piece]:
        """The ways to bring a part in openly, the better first."""
        entry, found = known_parts().get(part), []
        if entry and arrivals(entry, place):
            found.append(Piece(Device.ALLUDE, part, place))
        named = entry is not None and len(entry.name) == 3
        if named or (is_printable(part) and not is_bare_radical(part)):
            found.append(Piece(Device.NAME, part, place))
        return found if not known or self._stock.is_well_known(part) else []

    def _less(self, glyph: str, part: str, place: str, limit: int = _CARRIERS) -> list[Piece]:
        """Those first whose other half has lines of its own, then those with the part in place."""
        if place and part in STROKES:
            return []
        usable = (c for c in self._stock.carriers(part) if glyph not in (c.carrier, c.removed))
        found = [c for c in islice(usable, _CARRIERS_TRIED) if self._stock.can_remove(c)]
        found.sort(key=lambda c: (not _has_departures(c.removed), bool(place) and c.place != place))
        return [c._replace(device=Device.LESS, place=place) for c in found[:limit]]

    def _sides(self, glyph: str, part: str, place: str) -> list[Piece]:
        usable = (c for c in self._stock.carriers(part) if c.place == place and c.carrier != glyph)
        first = () if part in _SLIGHT else islice(usable, _CARRIERS)
        return [piece._replace(device=Device.SIDE, removed="") for piece in first]

    def _cost(self, piece: Piece) -> int:
        """A part that is merely named makes a list, not a riddle."""
        if piece.device == Device.NAME:
            if self._stock.is_well_known(piece.part):
                return 2
            return _UNFAMILIAR if self._stock.frequency(piece.part) > _SELDOM else _OBSCURE
        if piece.device == Device.LESS:
            return int(not _has_departures(piece.removed))
        return 2 * (piece.part in STROKES or UNKNOWN in piece.part)

    def _is_radical(self, part: str, other: str) -> bool:
        return len(self._stock.carriers(part)) > len(self._stock.carriers(other))


def _has_departures(part: str) -> bool:
    return part in known_parts() and bool(known_parts()[part].departures)


def _compound(outer: str, inner: str) -> str:
    """The top of the bottom is the middle; the top of the right is "right top"."""
    if outer == inner:
        return outer
    if {outer, inner} in ({Place.TOP, Place.BOTTOM}, {Place.LEFT, Place.RIGHT}):
        return Place.MIDDLE
    return f"{outer} {inner}"
