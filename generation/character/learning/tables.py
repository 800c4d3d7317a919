"""Characters as the network sees them: each a small tree of parts, with a sound and a meaning."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import one_hot, pad

from ....language.hanzi import lexicon
from ....language.hanzi.ids import UNKNOWN, Place
from ....language.hanzi.parts import STROKES, full_forms
from ..script import Script

MAX_NODES = 12
TRAITS = 6
_PAIR = 1 << 20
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


class Vocabulary(NamedTuple):
    """All that training fixes, apart from the weights."""

    parts: list[str]
    spellings: list[str]
    words: list[str]
    glyphs: list[str]
    meanings: Tensor
    frequencies: Tensor
    """The last two have a row for each of `glyphs`."""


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
    traits: Tensor
    """How common and how complex it is, and whether it is a part of others."""
    words: Tensor
    """Not by character: the sorted pairs of rows that make words."""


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


def build_tables(script: Script, vocabulary: Vocabulary, glyphs: Sequence[str]) -> Tables:
    """`glyphs` are the vocabulary's, and then any that have joined the collection since."""
    rows = {glyph: row for row, glyph in enumerate(glyphs, 2)}
    parts = {part: number for number, part in enumerate(vocabulary.parts, 2)}
    spellings = {glyph: number for number, glyph in enumerate(vocabulary.spellings, 2)}
    sounds: dict[str, int] = {}
    trees = [[], [Node("", 1, 0, 1.0)], *(tree(script, glyph) for glyph in glyphs)]
    newcomers = len(glyphs) - len(vocabulary.glyphs)

    def by_node(values: list[list[float]]) -> Tensor:
        return torch.tensor([row + [0] * (MAX_NODES - len(row)) for row in values])

    def sound(glyph: str) -> int:
        character = script.characters.get(glyph)
        reading = character.readings[0] if character and character.readings else glyph
        return sounds.setdefault(reading, len(sounds) + 2)

    pairs = sorted(rows[a] * _PAIR + rows[b] for w in vocabulary.words for a, b in (w, w[::-1]))
    numbered = by_node([[parts.get(node.part, 1) for node in nodes] for nodes in trees])
    traits = [
        pad(vocabulary.frequencies, (2, newcomers))[:, None] / 2 - 2,
        one_hot(torch.tensor([0, 0, *map(lexicon.gb2312_level, glyphs)]), 3),
        (numbered > 0).sum(1, keepdim=True) / 6 - 1,
        numbered[:, :1] > 1,
    ]
    return Tables(
        parts=numbered,
        roles=by_node([[node.role for node in nodes] for nodes in trees]),
        parents=by_node([[node.parent for node in nodes] for nodes in trees]),
        shares=by_node([[node.share for node in nodes] for nodes in trees]),
        spellings=torch.tensor([0, 1, *(spellings.get(glyph, 1) for glyph in glyphs)]),
        meanings=pad(vocabulary.meanings.float(), (0, 0, 2, newcomers)),
        sounds=torch.tensor([0, 1, *map(sound, glyphs)]),
        traits=torch.cat(traits, 1),
        words=torch.tensor([-1, *pairs]),
    )


def make_words(tables: Tables, first: Tensor, second: Tensor) -> Tensor:
    """Whether the characters of each pair of rows make a word, in either order."""
    wanted = first * _PAIR + second
    places = torch.searchsorted(tables.words, wanted).clamp(max=len(tables.words) - 1)
    return tables.words[places] == wanted
