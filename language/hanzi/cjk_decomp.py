"""The layout codes of cjk-decomp, such as `好:a(女,子)`, as IDS."""

import re
from collections.abc import Mapping

from .ids import MAX_LENGTH, OVERLAID, ROUGHLY, UNKNOWN, respell

ROW = re.compile(r"(\d{5}|\D):([a-z0-9/]+)\(([^()]*)\)")

_LAYOUTS = {
    "a": "⿰{0}{1}",
    "d": "⿱{0}{1}",
    "s": "⿴{0}{1}",
    "st": "⿵{0}{1}",
    "sb": "⿶{0}{1}",
    "sl": "⿷{0}{1}",
    "stl": "⿸{0}{1}",
    "str": "⿹{0}{1}",
    "sbl": "⿺{0}{1}",
    "ra": "⿰{0}{0}",
    "rd": "⿱{0}{0}",
    "r3a": "⿲{0}{0}{0}",
    "r3d": "⿳{0}{0}{0}",
    "r3tr": "⿱{0}⿰{0}{0}",
    "r4sq": "⿱⿰{0}{0}⿰{0}{0}",
}
# These parts open to take another in. Any other "within" means that strokes cross.
_OPENING = frozenset("行衣")

Row = tuple[str, list[str]]


def parse_rows(text: str) -> dict[str, Row]:
    """The layout code and the parts of each character and each numbered part."""
    return {
        key: (code, re.findall(r"\d+|[^,;\s]", parts)) for key, code, parts in ROW.findall(text)
    }


def to_ids(rows: Mapping[str, Row], key: str) -> str:
    """The shape of one row, or `UNKNOWN` if it is too long or never ends.

    Numbered parts, which have no code point, are spelled out.
    """
    return _spelled_out(rows, key, MAX_LENGTH) or UNKNOWN


def _spelled_out(rows: Mapping[str, Row], key: str, room: int) -> str | None:
    """None if it needs more than `room` symbols. Each level takes one, so a cycle runs out."""
    code, names = rows.get(key, ("c", []))
    if not names:
        return UNKNOWN if key.isdigit() else key
    parts: list[str] = []
    for name in names:
        if (left := room - 1 - sum(map(len, parts))) < 1:
            return None
        if not (part := _spelled_out(rows, name, left) if name.isdigit() else respell(name)):
            return None
        parts.append(part)
    layout, _, manner = code.partition("/")
    pattern = "⿴{0}{1}" if layout == "w" and parts[0] in _OPENING else _LAYOUTS.get(layout, "")
    # Parts may touch (/t) or be squeezed (/s), but moulded or overlapping ones lose their shape.
    if pattern and manner in ("", "t", "s") and len(parts) == 1 + ("{1}" in pattern):
        shape = pattern.format(*parts)
    elif len(parts) == 1:
        shape = OVERLAID + parts[0] * 2 if re.match("r(?!ef|ot)", layout) else ROUGHLY + parts[0]
    else:
        shape = OVERLAID * (len(parts) - 1) + "".join(parts)
    return shape if len(shape) <= room else None
