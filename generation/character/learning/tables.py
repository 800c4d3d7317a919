"""Characters as the network sees them: each a small tree of parts, with a sound and a meaning."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from ....language.hanzi.ids import UNKNOWN, Place
from ....language.hanzi.parts import STROKES, full_forms
from ..script import Script

MAX_NODES = 12
_MAX_DEPTH = 3
_PLACES = {place: number for number, place in enumerate(Place, 1)}
_CODES = len(_PLACES) + 1
ROLES = 1 + (_MAX_DEPTH + 1) * _CODES**2


class Node(NamedTuple):
    part: str
    role: int
    """Its depth, its place in its parent, and the place of its branch in the whole. Never 0."""
    parent: int
    share: float


class Tables(NamedTuple):
    """A row for each character. Row 0 is padding, and row 1 stands for any other symbol."""

    parts: Tensor
    """For each node, its part: 0 for no node, 1 for a part that the vocabulary lacks."""
    roles: Tensor
    parents: Tensor
    shares: Tensor
    spellings: Tensor
    """The number of its own embedding, which only a riddle's characters use."""
    meanings: Tensor
    sounds: Tensor
    frequencies: Tensor


def tree(script: Script, glyph: str) -> list[Node]:
    """A character and its parts, the larger ones first."""
    nodes, paths = [Node(full_forms().get(glyph, glyph), 1, 0, 1.0)], [(glyph, 0, 0)]
    for index, (part, depth, branch) in enumerate(paths):
        inner = () if part in STROKES or part in full_forms() else script.parts(part)
        if depth < _MAX_DEPTH and len(nodes) + len(inner) <= MAX_NODES:
            for place, child in inner:
                side = branch or _PLACES[place]
                role = 1 + ((depth + 1) * _CODES + side) * _CODES + _PLACES[place]
                share = nodes[index].share / len(inner)
                nodes.append(Node(full_forms().get(child, child), role, index, share))
                paths.append((child, depth + 1, side))
    return nodes


def shared_parts(script: Script, glyphs: Sequence[str]) -> list[str]:
    """The parts that more than one of these characters has, commonest first."""
    counts = Counter(
        p for glyph in glyphs for p in dict.fromkeys(n.part for n in tree(script, glyph))
    )
    return [part for part, count in counts.most_common() if count > 1 and part != UNKNOWN]


def build_tables(
    script: Script,
    glyphs: Sequence[str],
    parts: Sequence[str],
    spellings: Sequence[str],
    meanings: Tensor,
    frequencies: Mapping[str, float],
) -> Tables:
    """`meanings` has a row for each of `glyphs`."""
    part_numbers = {part: number for number, part in enumerate(parts, 2)}
    spelling_numbers = {glyph: number for number, glyph in enumerate(spellings, 2)}
    sounds: dict[str, int] = {}
    trees = [[], [Node("", 1, 0, 1.0)], *(tree(script, glyph) for glyph in glyphs)]

    def column(values: list[list[float]]) -> Tensor:
        return torch.tensor([row + [0] * (MAX_NODES - len(row)) for row in values])

    def sound(glyph: str) -> int:
        character = script.characters.get(glyph)
        reading = character.readings[0] if character and character.readings else glyph
        return sounds.setdefault(reading, len(sounds) + 2)

    return Tables(
        parts=column([[part_numbers.get(node.part, 1) for node in nodes] for nodes in trees]),
        roles=column([[node.role for node in nodes] for nodes in trees]),
        parents=column([[node.parent for node in nodes] for nodes in trees]),
        shares=column([[node.share for node in nodes] for nodes in trees]),
        spellings=torch.tensor([0, 1, *(spelling_numbers.get(glyph, 1) for glyph in glyphs)]),
        meanings=torch.cat([torch.zeros(2, meanings.shape[1]), meanings]),
        sounds=torch.tensor([0, 1, *map(sound, glyphs)]),
        frequencies=torch.tensor([0.0, 0.0, *(frequencies.get(glyph, 0.0) for glyph in glyphs)]),
    )
