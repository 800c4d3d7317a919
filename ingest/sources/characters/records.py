"""Turns what a dictionary says of characters into records, with their parts at three depths."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from ....graph.nouns import Detail, Label, Link, Record, Relation
from ....language.hanzi.ids import SUBTRACTION, UNKNOWN, leaves, respell
from ....language.hanzi.parts import STROKES, full_forms, known_parts

_RADICALS = frozenset(
    respell(unicodedata.normalize("NFKC", chr(code))) for code in range(0x2F00, 0x2FD6)
) | {part.glyph for part in known_parts().values() if part.name or part.glyph in "贝车门马鸟鱼页见"}
_MAX_DEPTH = 12
_MAX_PARTS = 100


@dataclass
class Dictionary:
    """What one file, or the installed packages, say of each character."""

    licence: str | None = None
    url: str | None = None
    shape_key: str = "ids"
    """The detail that holds a shape. Where inputs differ, `ids` is trusted over `layout`."""
    entries: dict[str, dict[str, Detail]] = field(default_factory=dict)

    def describe(self, character: str, **details: Detail) -> None:
        """Add what is not empty to a character's entry."""
        self.entries.setdefault(character, {}).update({k: v for k, v in details.items() if v})

    def shapes(self) -> dict[str, str]:
        return {c: str(entry.get(self.shape_key, c)) for c, entry in self.entries.items()}

    def cycles(self) -> list[str]:
        """The characters that are parts of their own parts, however deep."""
        from networkx import DiGraph, strongly_connected_components

        graph = DiGraph(
            (character, part)
            for character, shape in self.shapes().items()
            if SUBTRACTION not in shape  # A part of 五 is rightly given as 五 less a stroke.
            for _, part in leaves(shape)
        )
        groups = strongly_connected_components(graph)
        return sorted(character for group in groups if len(group) > 1 for character in group)


def records(dictionary: Dictionary, wanted: Iterable[str]) -> Iterator[Record]:
    """A record for each wanted character, marked `listed`, and for its parts, however deep."""
    entries, shapes = dictionary.entries, dictionary.shapes()
    queue = [character for character in wanted if character in entries]
    chosen, seen = set(queue), set(queue)
    for character in queue:
        details = dict(entries.get(character, {}))
        links = [
            Link(Relation.MADE_OF, part, " ".join(path))
            for path, part in leaves(shapes.get(character, character))
            if part not in (character, UNKNOWN)
        ]
        if links:
            details["parts"] = [link.key for link in links]
            details["radicals"] = _deeper(character, shapes, _RADICALS)
            details["graphemes"] = _deeper(character, shapes, STROKES)
        if full := full_forms().get(character):
            details["form_of"] = full
            links.append(Link(Relation.IS_A, full))
        if (part := known_parts().get(character)) and part.name:
            details["radical_name"] = part.name
        if character in chosen:
            details["listed"] = True
        queue += dict.fromkeys(link.key for link in links if link.key not in seen)
        seen.update(link.key for link in links)
        yield Record(
            key=character,
            name=character,
            language="zh",
            label=Label.CHARACTER,
            links=tuple(links),
            url=dictionary.url,
            licence=dictionary.licence,
            details=details,
        )


def _deeper(character: str, shapes: Mapping[str, str], ends: frozenset[str]) -> list[str]:
    """The parts that are left when all but `ends` are taken apart. Subtraction can go round."""
    parts = [character]
    for _ in range(_MAX_DEPTH):
        finer = []
        for part in parts:
            shape = part if part in ends else shapes.get(part, part)
            finer += [part] if UNKNOWN in shape else [leaf for _, leaf in leaves(shape)]
        if finer == parts or len(finer) > _MAX_PARTS:
            break
        parts = finer
    return parts
