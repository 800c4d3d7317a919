"""A draft's edges between concepts. They are read once, and only differences are written."""

from collections import defaultdict
from collections.abc import Iterable, Set
from functools import cached_property
from typing import TYPE_CHECKING

from .nouns import Edge, Relation
from .view import best_first

if TYPE_CHECKING:
    from .draft import Draft


class Links:
    def __init__(self, draft: "Draft") -> None:
        self._draft = draft
        self.changed: dict[Relation, set[str]] = {relation: set() for relation in Relation}
        """The ids of the concepts whose outgoing edges this draft changes."""

    @cached_property
    def stored(self) -> dict[Relation, dict[str, set[Edge]]]:
        """The edges of each relation, by their start."""
        ids = {node: id for id, node in self._draft.nodes().items()}
        stored = {relation: defaultdict[str, set[Edge]](set) for relation in Relation}
        for node, edges in self._draft.read("draft/edges"):
            for relation, end, position, score in edges:
                # Somebody may have drawn one to a node of their own.
                if end in ids:
                    stored[relation][ids[node]].add(Edge(ids[node], ids[end], position, score))
        return dict(stored)

    def ends(self, relation: Relation) -> dict[str, list[str]]:
        """Where each concept's edges lead, the highest score first."""
        return {
            start: [edge.end for edge in best_first(edges)]
            for start, edges in self.stored[relation].items()
            if edges
        }

    def replace(self, relation: Relation, edges: Iterable[Edge], starts: Iterable[str]) -> None:
        """Make `edges` the only ones of `relation` that leave `starts`."""
        stored = self.stored[relation]
        wanted: dict[str, set[Edge]] = {start: set() for start in starts}
        for edge in edges:
            wanted[edge.start].add(edge)
        changed = [start for start, new in wanted.items() if new != stored[start]]
        nodes = self._draft.nodes()
        for query, these, others in ("retire", stored, wanted), ("add", wanted, stored):
            rows = (
                (nodes[start], nodes[edge.end], edge.position, edge.score)
                for start in changed
                for edge in these[start] - others[start]
            )
            self._draft.write(f"draft/{query}_edges", rows, relation=relation.value)
        stored.update(wanted)
        self.changed[relation].update(changed)

    def forget(self, ids: Set[str]) -> None:
        """Drop the edges of concepts that are about to be retired. The sweep deletes them."""
        for relation, stored in self.stored.items() if ids else ():
            for start, edges in stored.items():
                if lost := {edge for edge in edges if start in ids or edge.end in ids}:
                    edges -= lost
                    self.changed[relation].add(start)
