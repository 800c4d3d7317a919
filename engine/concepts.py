"""Looking at what a collection holds: its concepts, with their facts, markers and neighbours."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..errors import BadRequest
from ..graph.encoding import fold
from ..graph.nouns import Collection, Concept, Relation, digest
from ..graph.riddles import Citation, cite
from ..graph.snapshot import Snapshot
from ..graph.store import Store

MAX_PAGE = 200


@dataclass(frozen=True)
class ConceptPage:
    total: int
    """How many concepts match, over all pages."""
    concepts: tuple[Concept, ...]
    next: str | None
    """Pass this as `after` for the next page. None on the last."""


@dataclass(frozen=True)
class CitedFact:
    clue: str
    negated: bool
    marker: bool
    """Whether no other concept in the collection has this property, in any wording."""
    source: Citation
    input: str


@dataclass(frozen=True)
class Neighbour:
    concept: Concept
    score: float


def collections(store: Store) -> list[Collection]:
    """Every collection, by name."""
    return store.collections()


def concept_page(
    store: Store, collection: str, *, search: str = "", first: int = 50, after: str | None = None
) -> ConceptPage:
    """Concepts in order of name. `search` matches any part of a name or an alias."""
    if not 1 <= first <= MAX_PAGE:
        raise BadRequest(f"A page holds 1 to {MAX_PAGE} concepts, not {first}.")
    after_id, _, after_name = (after or "").partition(":")
    total, found = store.reading(
        collection, lambda view: view.concept_page(search, (after_name, after_id), first + 1)
    )
    last = found[first - 1] if len(found) > first else None
    return ConceptPage(total, tuple(found[:first]), last and f"{last.id}:{last.name}")


def concepts_named(store: Store, collection: str, name: str) -> list[Concept]:
    """The concepts with this name, key or alias. Names repeat, so there may be several."""
    return store.reading(collection, lambda snapshot: find_concepts(snapshot, [name])[name])


def facts_of(store: Store, collection: str, ids: Sequence[str]) -> list[list[CitedFact]]:
    """The facts of each of these concepts."""

    def read(snapshot: Snapshot) -> list[list[CitedFact]]:
        passages, markers = snapshot.passages(ids), snapshot.markers(ids)
        return [
            [
                CitedFact(
                    fact.clue,
                    not fact.holds,
                    fact.holds and fact.property_id in markers[id],
                    cite(fact, passage.record.url, passage.record.licence),
                    passage.input,
                )
                for passage in passages.get(id, ())
                for fact in passage.record.facts
            ]
            for id in ids
        ]

    return store.reading(collection, read)


def neighbours_of(store: Store, collection: str, ids: Sequence[str]) -> list[list[Neighbour]]:
    """The concepts most like each of these, the nearest first."""

    def read(snapshot: Snapshot) -> list[list[Neighbour]]:
        edges = snapshot.edges(Relation.SIMILAR_TO, ids)
        ends = snapshot.concepts_by_id({edge.end for found in edges.values() for edge in found})
        return [[Neighbour(ends[e.end], e.score or 0) for e in edges.get(id, ())] for id in ids]

    return store.reading(collection, read)


def find_concepts(snapshot: Snapshot, names: Sequence[str]) -> dict[str, list[Concept]]:
    """What each name means: a key before a name, and a name before an alias."""
    by_key = snapshot.concepts_by_id(digest(name) for name in names)
    candidates = snapshot.concepts_named(names)

    def meanings(name: str) -> list[Concept]:
        if concept := by_key.get(digest(name)):
            return [concept]
        folded = fold(name)
        named = [c for c in candidates if folded in map(fold, (c.name, c.key, *c.forms))]
        return named or [c for c in candidates if folded in map(fold, c.aliases)]

    return {name: meanings(name) for name in names}
