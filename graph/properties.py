"""A draft's properties: how they imply each other, who fits them, and which are topic markers."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from .nouns import Relation

if TYPE_CHECKING:
    from .draft import Draft

_CLASSIFY_BATCH = 5_000


class Property(NamedTuple):
    id: str
    signature: str
    """What `language.claims` compares it by."""
    vector: bytes
    appeal: float
    """From 0 to 1: how like a good clue it is."""


class Holders(NamedTuple):
    """The ids of the concepts that have something to do with one property."""

    fitting: frozenset[str]
    """They state it, in some wording, or inherit it."""
    resembling: frozenset[str]
    """They state something close enough that they may have it."""
    denying: frozenset[str]


class Properties:
    """A property never changes, and its edges depend on the two ends alone. So none is redone."""

    def __init__(self, draft: "Draft") -> None:
        self._draft = draft
        self._labels_due: dict[str, bool] = {}

    @cached_property
    def _rows(self) -> list[tuple[Any, ...]]:
        return [tuple(row) for row in self._draft.read("properties/all")]

    @cached_property
    def nodes(self) -> dict[str, str]:
        """Element ids by property id."""
        return {id: node for node, id, *_ in self._rows}

    @cached_property
    def by_id(self) -> dict[str, Property]:
        """Every property that the collection has had since the draft began."""
        return {row[1]: Property(*row[1:]) for row in self._rows}

    def add(self, properties: Sequence[tuple[Property, str]]) -> None:
        """Write new properties, each with its wording."""
        nodes = self.nodes
        self.by_id.update((new.id, new) for new, _ in properties)
        rows = ((new.id, text, *new[1:]) for new, text in properties)
        nodes.update(self._draft.write("properties/add", rows))

    def relate(self, pairs: Iterable[tuple[str, str, bool]]) -> None:
        """Record that having the first property means (True), or may mean, having the second."""
        nodes = self.nodes
        self._draft.write("properties/relate", ((nodes[a], nodes[b], sure) for a, b, sure in pairs))

    def classify(self, ids: Iterable[str]) -> dict[str, Holders]:
        """Who fits each property. Those that one concept alone fits become topic markers."""
        nodes = [self.nodes[id] for id in ids]
        holders = {}
        for start in range(0, len(nodes), _CLASSIFY_BATCH):
            batch = nodes[start : start + _CLASSIFY_BATCH]
            for id, *found, labelled, marker in self._draft.read(
                "properties/classify", nodes=batch
            ):
                holders[id] = Holders(*map(frozenset, found))
                if marker != labelled:
                    self._labels_due[id] = marker
        return holders

    def make_common(self, ids: Iterable[str]) -> None:
        """Overrule `classify` for properties that more concepts fit than the graph shows."""
        self._labels_due.update(dict.fromkeys(ids, False))

    def affected(self) -> set[str]:
        """The concepts for which `classify` may now answer differently about some property."""
        draft = self._draft
        changed = draft.added | draft.retired | draft.links.changed[Relation.IS_A]
        return set(draft.read("properties/affected", ids=sorted(changed))[0]["ids"])

    def relabelled(self, *, marker: bool) -> list[str]:
        """The element ids of the properties that have become markers, or ceased to be."""
        return [self.nodes[id] for id, due in self._labels_due.items() if due == marker]
