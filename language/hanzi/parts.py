"""What the common parts are called, and how riddles allude to them. The table is parts.txt."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

STROKES = frozenset("一丨丶丿乀乁乙乚乛亅𠃊𠃌𠃍𠄌⺄" + "".join(map(chr, range(0x31C0, 0x31E4))))


@dataclass(frozen=True, slots=True)
class Part:
    glyph: str
    form_of: str
    """The character that it stands for: 水 for 氵. Empty for a character's own form."""
    name: str
    """Its classroom name, such as 三点水. Empty where the character names itself."""
    english: str
    allusions: tuple[str, ...]
    counted: str
    """What follows a number: 棵树."""
    arrivals: tuple[str, ...]
    departures: tuple[str, ...]


@cache
def known_parts() -> dict[str, Part]:
    """The table, by glyph."""
    lines = Path(__file__).with_name("parts.txt").read_text("utf-8").splitlines()
    rows = [[cell.strip() for cell in line.split("|")] for line in lines if line[0] != "#"]
    cells = {row[0]: row + [""] * (8 - len(row)) for row in rows}
    parts = {}
    for glyph, row in cells.items():
        inherited = cells.get(row[1], row)
        english, allusions, counted, arrivals, departures = (
            row[column] or inherited[column] for column in range(3, 8)
        )
        parts[glyph] = Part(
            glyph,
            form_of=row[1],
            name=row[2],
            english=english,
            allusions=tuple(allusions.split()),
            counted=counted,
            arrivals=tuple(arrivals.split()),
            departures=tuple(departures.split()),
        )
    return parts


@cache
def full_forms() -> dict[str, str]:
    """The character that each squeezed form stands for, where riddles treat the two as one.

    艹 is named after 草, but it is only a part of it.
    """
    pieces = "艹疒虍耂纟糸罒"
    return {
        p.glyph: p.form_of for p in known_parts().values() if p.form_of and p.glyph not in pieces
    }
