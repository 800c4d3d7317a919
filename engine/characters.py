"""Looking inside Chinese characters."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..generation.character.phrases import label
from ..generation.character.script import Character
from ..graph.nouns import Label, digest
from ..graph.snapshot import Snapshot
from ..graph.store import Store
from ..language.hanzi.ids import is_printable, leaves
from ..language.hanzi.parts import known_parts


@dataclass(frozen=True)
class CharacterPart:
    glyph: str | None
    """None for a part that has no code point, or that common fonts lack."""
    position: str
    """Such as "left", or "right top" for the top of the right half."""
    name: str | None
    """Its classroom name, such as 三点水."""
    meaning: str | None


@dataclass(frozen=True)
class Anatomy:
    character: str
    pinyin: tuple[str, ...]
    meaning: str | None
    parts: tuple[CharacterPart, ...]


def anatomies(store: Store, collection: str, characters: Sequence[str]) -> list[Anatomy | None]:
    """Each character's readings, meaning and parts. None for one that the collection lacks."""

    def read(snapshot: Snapshot) -> list[Anatomy | None]:
        found = _look_up(snapshot, characters)
        inner = _look_up(snapshot, [part for c in found.values() for _, part in leaves(c.shape)])
        return [_anatomy(found[glyph], inner) if glyph in found else None for glyph in characters]

    return store.reading(collection, read)


def _look_up(snapshot: Snapshot, glyphs: Sequence[str]) -> dict[str, Character]:
    concepts = snapshot.concepts_by_id(map(digest, set(glyphs))).values()
    return {
        concept.name: Character.from_details(concept.name, concept.details)
        for concept in concepts
        if concept.label == Label.CHARACTER
    }


def _anatomy(character: Character, inner: dict[str, Character]) -> Anatomy:
    parts = []
    for path, glyph in leaves(character.shape) if len(character.shape) > 1 else ():
        entry = known_parts().get(glyph)
        meaning = entry.english if entry else inner[glyph].meaning if glyph in inner else None
        name = entry.name if entry and entry.name == label(glyph) else None
        shown = glyph if is_printable(glyph) else None
        parts.append(CharacterPart(shown, " ".join(path), name, meaning or None))
    return Anatomy(character.glyph, character.readings, character.meaning or None, tuple(parts))
