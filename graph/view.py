"""Reading one version of one collection. Readers and the writer's draft share these reads."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import neo4j

from .database import Database
from .encoding import fold, read_concept, read_fact, read_passage, unpack
from .nouns import Concept, Edge, Fact, Passage, Relation, digest
from .riddles import Citation, Difficulty, Kind, cite

Landmarks = dict[str, list[tuple[Fact, Citation]]]


class RosterEntry(NamedTuple):
    concept_id: str
    name: str
    obstacle: str | None
    is_weak: bool | None = False


def collection_id(name: str) -> str:
    return digest("collection", name)


def best_first(edges: Iterable[Edge]) -> list[Edge]:
    return sorted(edges, key=lambda edge: (-(edge.score or 0), edge.end, edge.position or ""))


class View:
    """Every method is one query. Results are in an order that depends on content alone."""

    def __init__(self, database: Database, name: str, version: int) -> None:
        self.database = database
        self.name = name
        self.id = collection_id(name)
        self.version = version

    def read(self, query: str, /, **parameters: Any) -> list[neo4j.Record]:
        """Run a named query, with `$collection` and `$version` set."""
        return self.database.read(query, collection=self.id, version=self.version, **parameters)

    def concepts(self) -> dict[str, Concept]:
        """Every concept, by id."""
        concepts = (read_concept(record) for (record,) in self.read("view/concepts"))
        return {concept.id: concept for concept in concepts}

    def concepts_by_id(self, ids: Iterable[str]) -> dict[str, Concept]:
        """The concepts that these ids, or these digests of any of their keys, stand for now."""
        rows = self.read("view/concepts_by_id", ids=list(ids))
        return {id: read_concept(record) for id, record in rows}

    def concepts_named(self, names: Iterable[str]) -> list[Concept]:
        """The concepts that go by any of these names, aliases or keys."""
        rows = self.read("view/concepts_by_name", names=[fold(name) for name in names])
        return [read_concept(record) for (record,) in rows]

    def concept_page(
        self, search: str, after: tuple[str, str], limit: int
    ) -> tuple[int, list[Concept]]:
        """How many concepts match `search`, and those that follow the name and id in `after`."""
        [(total, records)] = self.read(
            "view/concept_page",
            search=fold(search),
            after_name=fold(after[0]),
            after_id=after[1],
            limit=limit,
        )
        return total, [read_concept(record) for record in records]

    def passages(self, ids: Iterable[str]) -> dict[str, list[Passage]]:
        """Each concept's passages with their facts, the longest text first."""
        passages: dict[str, list[Passage]] = {}
        for id, node, facts in self.read("view/passages", ids=list(ids)):
            passages.setdefault(id, []).append(read_passage(node, facts))
        return passages

    def markers(self, ids: Iterable[str]) -> dict[str, set[str]]:
        """The ids of the properties that are each concept's topic markers."""
        return {id: set(markers) for id, markers in self.read("view/markers", ids=list(ids))}

    def edges(self, relation: Relation, ids: Iterable[str] | None = None) -> dict[str, list[Edge]]:
        """The edges that start at each of `ids`, or at any concept, the highest score first."""
        rows = self.read("view/edges", relation=relation.value, ids=ids if ids is None else [*ids])
        return {
            start: best_first(Edge(start, *edge) for edge in edges)
            for start, edges in rows
            if edges
        }

    def texts(self) -> dict[str, str]:
        """All the prose on each concept."""
        return {id: "\n".join(sorted(texts)) for id, texts in self.read("view/texts")}

    def stated_properties(self) -> list[tuple[str, bytes, list[str], list[str]]]:
        """Each property's wording and vector, and the concepts that state it and that deny it."""
        return [tuple(row) for row in self.read("view/stated_properties")]

    def landmarks(self) -> Landmarks:
        """Each concept's first fact, and those that can tell another concept from it."""
        found: Landmarks = {}
        for id, url, licence, row in self.read("view/landmarks"):
            fact = read_fact(*row)
            found.setdefault(id, []).append((fact, cite(fact, url, licence)))
        return found

    def roster(
        self, kind: Kind, difficulty: Difficulty = Difficulty.EASY, *, able: bool = True
    ) -> list[RosterEntry]:
        """The concepts whose material of `kind` gives a riddle or, unless `able`, gives none."""
        [(roster,)] = self.read(
            "view/roster", kind=kind.value, difficulty=difficulty.value, able=able
        )
        return sorted(map(RosterEntry._make, roster))

    def materials(self, kind: Kind, ids: Iterable[str]) -> dict[str, dict[str, Any]]:
        """The data that `kind` prepared for each of these concepts."""
        [(materials, revision)] = self.read("view/materials", kind=kind.value, ids=list(ids))
        self._saw_revision(revision)
        return {id: unpack(data) for id, data in materials}

    def _saw_revision(self, revision: str | None) -> None:
        """Told the collection's revision by a query that read it last of all."""
