"""Ideographic description sequences (IDS): prefix notation, in which ⿰日月 is 明.

A *shape* is such a string. A single character is the simplest shape.
"""

import re
import unicodedata
from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache

UNKNOWN = "？"
BLANK = "□"
"""Stands for the character that is missing from a word."""
ACROSS, DOWN, OVERLAID, ROUGHLY = "⿰", "⿱", "⿻", "〾"
MAX_LENGTH = 100
"""The longest published sequence has under 40 symbols."""


class Place(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    TOP = "top"
    BOTTOM = "bottom"
    MIDDLE = "middle"
    OUTSIDE = "outside"
    INSIDE = "inside"
    MERGED = "merged"
    """Crossed with another part, or bent out of shape: no clue can say where it is."""


_PLACES: dict[str, tuple[Place, ...]] = {
    ACROSS: (Place.LEFT, Place.RIGHT),
    DOWN: (Place.TOP, Place.BOTTOM),
    "⿲": (Place.LEFT, Place.MIDDLE, Place.RIGHT),
    "⿳": (Place.TOP, Place.MIDDLE, Place.BOTTOM),
    **dict.fromkeys("⿴⿵⿶⿷⿸⿹⿺\u2ffc\u2ffd", (Place.OUTSIDE, Place.INSIDE)),
    **dict.fromkeys(OVERLAID + "\u31ef", (Place.MERGED, Place.MERGED)),
    **dict.fromkeys(ROUGHLY + "\u2ffe\u2fff", (Place.MERGED,)),
}
SUBTRACTION = "\u31ef"

# Sources spell one printed shape with different code points. Each pair is (theirs, ours).
_SPELLINGS = (
    "⺝月 ⺼月 𤣩王 ⺩王 𥫗⺮ 𧾷⻊ ⺡氵 ⺅亻 ⺘扌 ⺖忄 ⺨犭 ⺾艹 ⻌辶 ⻍辶 ⻏阝 ⻖阝 "
    "⺉刂 ⺣灬 ⺭礻 ⻂衤 ⻈讠 ⻐钅 ⻠饣 ⺰纟 ⺙攵 ⺫罒 ⺲罒 ⺳罒 ⺤爫 ⺥爫 ⻗雨 ⺆冂 "
    "⺇几 𠘧几 ⺹耂 ⻃覀 ⺦丬 ⺕彐 ⺧牛 ㇐一 ㇑丨 ㇒丿 ㇓丿 ㇔丶 ㇚亅 ㇟乚 ⺃乚 ㇠乙 "
    "㐅乂 𠆢人 ⺁厂 ⺋㔾 𦍌羊 ⺷羊 𫩏口 牜牛 𫜹彐 夊夂 朩木 𠤎匕 𡭔小 𠂆厂 𡈼壬 "
)
_ONE_SPELLING = {ord(theirs): ours for theirs, ours in _SPELLINGS.split()}
_HANZI = re.compile("[\u3400-\u4dbf\u4e00-\u9fff\ufa0e-\ufa29\U00020000-\U0003ffff]")


def is_hanzi(text: str) -> bool:
    """Whether `text` is one Chinese character."""
    return bool(_HANZI.fullmatch(text))


def is_printable(shape: str) -> bool:
    """Whether it is one character that every common CJK font has: those of Unicode 1.1."""
    return len(shape) == 1 and "\u4e00" <= shape <= "\u9fa5"


def respell(shape: str) -> str:
    """With one code point for each printed form: Kangxi radicals become ordinary characters."""
    plain = (unicodedata.normalize("NFKC", s) if "\u2f00" <= s <= "\u2fd5" else s for s in shape)
    return unicodedata.normalize("NFC", "".join(plain)).translate(_ONE_SPELLING)


def is_well_formed(shape: str) -> bool:
    """Whether each operator has its operands, with nothing left over."""
    return 0 < len(shape) <= MAX_LENGTH and _end(shape, 0) == len(shape)


@lru_cache(maxsize=1 << 17)
def operands(shape: str) -> tuple[tuple[Place, str], ...]:
    """The parts of a well-formed shape, with their places. A single character has none."""
    found, start = [], 1
    for place in _PLACES.get(shape[0], ()):
        end = _end(shape, start)
        found.append((place, shape[start:end]))
        start = end
    # What is taken away is no part of the result.
    return tuple(found[:1] if shape[0] == SUBTRACTION else found)


def leaves(shape: str, path: tuple[Place, ...] = ()) -> Iterator[tuple[tuple[Place, ...], str]]:
    """Each single character in a shape, with the places that lead to it."""
    if len(shape) == 1:
        yield path, shape
    for place, part in operands(shape):
        yield from leaves(part, (*path, place))


def _end(shape: str, start: int) -> int:
    wanted = 1
    for index in range(start, len(shape)):
        wanted += len(_PLACES.get(shape[index], ())) - 1
        if not wanted:
            return index + 1
    return -1
