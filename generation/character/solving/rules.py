"""The untrained solver: how well the parts that a riddle offers cover each character."""

import math
import re
from collections import defaultdict
from functools import cached_property
from heapq import nlargest
from typing import NamedTuple

from ....language.hanzi import lexicon
from ....language.hanzi.ids import BLANK, Place
from ....language.hanzi.parts import STROKES, full_forms
from ..phrases import label
from ..script import Script
from .evidence import Evidence, gather
from .mentions import SURE, family

_MAX_DEPTH = 3
_MISSING = 3.0
"""The cost of a part that nothing in the riddle supplies."""
_SPLIT = 1.0
_PLACED = 0.7
_EXTRA = 9.0
_FREQUENCY = 0.3
_HOMOPHONE = re.compile(r"[和与同]“(.)”(?:同音|相同|字)|sounds just like (.)")
_PINYIN = re.compile(r"(?:读音是|念作|is read) ([^\W\d\u3400-\u9fff]+)")
_GAPPED = re.compile(f"(?<=[“ ])[\u4e00-\u9fff]{{0,3}}{BLANK}[\u4e00-\u9fff]{{0,3}}")


class Match(NamedTuple):
    score: float
    reasons: tuple[str, ...] = ()


class Reading(NamedTuple):
    text: str
    offered: dict[str, list[Evidence]]
    """By part, the strongest first."""
    extras: dict[str, list[str]]
    """By character, the clues of sound and meaning that it fits."""


class _Cover(NamedTuple):
    score: float
    used: tuple[tuple[str, Evidence], ...]


class RuleSolver:
    def __init__(self, script: Script) -> None:
        self._script = script
        self._holders: dict[str, dict[str, float]] = defaultdict(dict)
        for glyph in script.answers:
            self._index(glyph, glyph, 1.0, 0)
        # A part that few characters have says more, but past a point rarity is only chance.
        self._worth = defaultdict(
            lambda: 6.0,
            {part: 6 - 0.35 * math.log(len(held)) for part, held in self._holders.items()},
        )

    def read(self, text: str) -> Reading:
        extras = self._extras(text)
        for pattern in _HOMOPHONE, _GAPPED:
            text = pattern.sub("", text)
        offered: dict[str, list[Evidence]] = defaultdict(list)
        for found in sorted(gather(self._script, text), key=lambda found: -found.weight):
            offered[found.part].append(found)
        return Reading(text, dict(offered), extras)

    def shortlist(self, reading: Reading, size: int) -> list[str]:
        """The characters of which most is on offer, and those that fit a sound or a word."""
        rough: dict[str, float] = defaultdict(float)
        for part, (best, *_) in reading.offered.items():
            weight = best.weight**2
            for glyph, share in self._holders.get(part, {}).items() if best.weight > 0.2 else ():
                rough[glyph] += weight * share
        return [*nlargest(size, rough, key=rough.__getitem__), *reading.extras]

    def match(self, reading: Reading, glyph: str) -> Match:
        cover = self._cover(glyph, (), reading.offered, ())
        extras = reading.extras.get(glyph, [])
        score = cover.score + _EXTRA * (len(extras) - 2 * (glyph in reading.text))
        reasons = [_reason(part, found) for part, found in cover.used] + extras
        score += _FREQUENCY * self._script.characters[glyph].frequency
        return Match(score, tuple(dict.fromkeys(reasons)))

    def _cover(
        self,
        part: str,
        path: tuple[Place, ...],
        offered: dict[str, list[Evidence]],
        spent: tuple[int, ...],
    ) -> _Cover:
        """The better of taking a part whole, and of building it from its own parts."""
        best = _Cover(-_MISSING * (0.6 if part in STROKES else 1), ())
        free = [e for e in offered.get(family(part), ()) if spent.count(e.origin) < e.times]
        if free:
            found = max(free, key=lambda e: e.weight + 0.1 * _agreement(e, path))
            score = self._worth[found.part] * found.weight + _PLACED * _agreement(found, path)
            if not path:
                # Two lines that leave the same thing both speak of the whole answer.
                score += sum(
                    6 * e.weight for e in free if e.origin != found.origin and e.weight == SURE
                )
            best = _Cover(score - 1, ((part, found),))
        if len(path) < _MAX_DEPTH and (inner := self._inner(part)):
            score, used, tally = -_SPLIT * bool(path), (), spent
            for place, child in inner:
                cover = self._cover(child, (*path, place), offered, tally)
                tally += tuple(found.origin for _, found in cover.used)
                score, used = score + cover.score, used + cover.used
            if score > best.score:
                best = _Cover(score, used)
        return best

    def _inner(self, part: str) -> tuple[tuple[Place, str], ...]:
        return () if part in STROKES or part in full_forms() else self._script.parts(part)

    def _index(self, glyph: str, part: str, share: float, depth: int) -> None:
        held = self._holders[family(part)]
        held[glyph] = min(held.get(glyph, 0) + share, 1) + 0.3 * (depth == 0)
        inner = self._inner(part) if depth < _MAX_DEPTH else ()
        for _, child in inner:
            self._index(glyph, child, share / len(inner) ** 0.8, depth + 1)

    def _extras(self, text: str) -> dict[str, list[str]]:
        """The characters that fit a clue of sound or of a word, with how."""
        characters, found = self._script.characters, defaultdict(list)
        alike = [a or b for a, b in _HOMOPHONE.findall(text)]
        readings = [r for glyph in alike if glyph in characters for r in characters[glyph].readings]
        for reading in readings + _PINYIN.findall(text):
            for glyph in self._by_reading.get(reading, ()):
                found[glyph] += [f"读 {reading}"] * (glyph not in alike)
        for gapped in _GAPPED.findall(text):
            for glyph in lexicon.completions(gapped).intersection(self._script.answers):
                found[glyph].append(f"组词“{gapped.replace(BLANK, glyph)}”")
        return dict(sorted(found.items()))

    @cached_property
    def _by_reading(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for glyph in self._script.answers:
            for reading in self._script.characters[glyph].readings:
                found[reading].append(glyph)
        return found


def _agreement(found: Evidence, path: tuple[Place, ...]) -> int:
    if not found.places or not path:
        return 0
    return -2 if found.places.isdisjoint((*path, Place.MIDDLE)) else 1


def _reason(part: str, found: Evidence) -> str:
    name = label(part) or "其余部分"
    return f"{name}：{found.reason}" if found.reason else f"{name}：见于谜面"
