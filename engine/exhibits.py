"""A gallery guide: an exhibit by its object number, and the exhibits that are related to it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..errors import BadRequest, NotFound
from ..generation.cloze.questions import named_terms
from ..graph.nouns import Concept, Detail, Label, Passage, Relation
from ..graph.riddles import Kind
from ..graph.snapshot import Snapshot
from ..graph.store import Store
from .concepts import find_concepts

MAX_RELATED = 12
_COMPARED_DETAILS = ("maker", "place", "medium", "date")
_MOST_SHARED = 6


@dataclass(frozen=True, kw_only=True)
class Exhibit:
    key: str
    number: str | None
    """The object number, if the catalogue gave one."""
    title: str
    description: str
    credit: str | None
    image: str | None
    url: str | None
    licence: str | None
    details: Mapping[str, Detail]


@dataclass(frozen=True)
class RelatedExhibit:
    exhibit: Exhibit
    score: float
    shared: tuple[str, ...]
    """The maker, place, medium and date that both have, then the terms that both labels use."""


def exhibit(store: Store, collection: str, number: str) -> Exhibit:
    """The exhibit with this object number or, failing that, this title."""

    def read(snapshot: Snapshot) -> Exhibit:
        concept = _find(snapshot, number)
        return _exhibit(concept, snapshot.passages([concept.id])[concept.id])

    return store.reading(collection, read)


def related_exhibits(
    store: Store, collection: str, number: str, limit: int = 5
) -> list[RelatedExhibit]:
    """The exhibits most like this one, the nearest first."""
    if not 1 <= limit <= MAX_RELATED:
        raise BadRequest(f"The limit is 1 to {MAX_RELATED}, not {limit}.")

    def read(snapshot: Snapshot) -> list[RelatedExhibit]:
        own = _find(snapshot, number)
        edges = snapshot.edges(Relation.SIMILAR_TO, [own.id]).get(own.id, [])
        others = snapshot.concepts_by_id(edge.end for edge in edges)
        edges = [edge for edge in edges if others[edge.end].label == Label.EXHIBIT][:limit]
        ids = [edge.end for edge in edges]
        passages, materials = snapshot.passages(ids), snapshot.materials(Kind.CLOZE, [own.id, *ids])
        return [
            RelatedExhibit(
                _exhibit(others[edge.end], passages[edge.end]),
                edge.score or 0,
                _shared(own, others[edge.end], materials),
            )
            for edge in edges
        ]

    return store.reading(collection, read)


def _find(snapshot: Snapshot, number: str) -> Concept:
    found = [c for c in find_concepts(snapshot, [number])[number] if c.label == Label.EXHIBIT]
    if not found:
        raise NotFound(f"{snapshot.name!r} has no described exhibit with the number {number!r}.")
    if len(found) > 1:
        keys = ", ".join(sorted(concept.key for concept in found)[:10])
        raise BadRequest(f"{number!r} fits {len(found)} exhibits. Give one of their keys: {keys}.")
    return found[0]


def _exhibit(concept: Concept, passages: Sequence[Passage]) -> Exhibit:
    texts = {key: str(value) for key, value in concept.details.items()}
    return Exhibit(
        key=concept.key,
        number=texts.get("object_number"),
        title=concept.name,
        description=passages[0].record.text,
        credit=texts.get("credit"),
        image=texts.get("image"),
        url=concept.url,
        licence=passages[0].record.licence,
        details=concept.details,
    )


def _shared(one: Concept, other: Concept, materials: Mapping[str, Any]) -> tuple[str, ...]:
    shared = [
        str(one.details[detail])
        for detail in _COMPARED_DETAILS
        if detail in one.details and one.details[detail] == other.details.get(detail)
    ]
    theirs = set(named_terms(materials[other.id]))
    for term in named_terms(materials[one.id]):
        if term in theirs and not any(term.casefold() in said.casefold() for said in shared):
            shared.append(term)
    return tuple(shared[:_MOST_SHARED])
