"""The other concepts that one concept's riddles must be checked against."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from ...graph.nouns import Concept
from ...graph.properties import Holders
from .neighbourhood import Neighbourhood

MAX_RIVALS = 250
CLOSE_RIVALS = 40
"""Contrasts and wrong choices come from this many, the likest."""


class Rivals:
    """Every riddle has two positive clues or more, so only a concept that fits two can solve it."""

    def __init__(
        self, concept: Concept, holders: Sequence[Holders], neighbourhood: Neighbourhood
    ) -> None:
        self._concept = concept
        self._neighbourhood = neighbourhood
        cards_fitted: dict[str, int] = defaultdict(int)
        for card, found in enumerate(holders):
            bit = 1 << card
            for id in found.fitting:
                cards_fitted[id] |= bit
        cards_fitted.pop(concept.id, None)
        wanted = {id for id, cards in cards_fitted.items() if cards & (cards - 1)}
        close = set(neighbourhood.neighbours.get(concept.id, ()))
        # Whoever shares a rare property makes a good contrast, however unlike in other ways.
        close.update(id for found in holders if len(found.fitting) <= 12 for id in found.fitting)
        ids = sorted((wanted | close) - {concept.id})
        likeness = dict(zip(ids, neighbourhood.likeness(concept.id, ids), strict=True))
        ids.sort(key=lambda id: (id not in close, -cards_fitted[id].bit_count(), -likeness[id]))
        crowds = {cards_fitted[id] for id in ids[MAX_RIVALS:]}
        self.crowds = sorted(a for a in crowds if not any(a != b and a & b == a for b in crowds))
        ids = sorted(ids[:MAX_RIVALS], key=lambda id: -likeness[id])
        self.concepts = [neighbourhood.concepts[id] for id in ids]
        self.likeness = [likeness[id] for id in ids]
        self._bits = {id: 1 << index for index, id in enumerate(ids)}

    def mask(self, ids: Iterable[str]) -> int:
        return sum(self._bits[id] for id in self._bits.keys() & ids)

    def with_heirs(self, rival: Concept) -> int:
        """A rival, and the rivals that are kinds of it."""
        return self._bits[rival.id] | self._heirs.get(rival.id, 0)

    def are_all_heirs(self, ids: Iterable[str]) -> bool:
        """Whether nothing is among `ids` but the concept and kinds of it."""
        own, ancestors = self._concept.id, self._neighbourhood.ancestors
        return all(id == own or own in ancestors(id) for id in ids)

    @cached_property
    def distinct(self) -> int:
        """The close rivals that are surely another thing than the concept."""
        are_distinct = self._neighbourhood.are_distinct
        close = self.concepts[:CLOSE_RIVALS]
        return self.mask(rival.id for rival in close if are_distinct(self._concept, rival))

    @cached_property
    def _heirs(self) -> dict[str, int]:
        heirs: dict[str, int] = defaultdict(int)
        for id, bit in self._bits.items():
            for ancestor in self._neighbourhood.ancestors(id):
                heirs[ancestor] |= bit
        return heirs
