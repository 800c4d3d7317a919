"""The other concepts that one concept's riddles must be checked against."""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from functools import cached_property

import numpy as np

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
        close = set(neighbourhood.neighbours.get(concept.id, ()))
        # Whoever shares a rare property makes a good contrast, however unlike in other ways.
        close.update(id for found in holders if len(found.fitting) <= 12 for id in found.fitting)
        # In a large table, most rows fit some of each other's cards. So they are counted in arrays.
        fits = np.zeros((len(holders), len(neighbourhood.ids)), bool)
        for row, found in zip(fits, holders, strict=True):
            row[neighbourhood.numbers(found.fitting)] = True
        standing = fits.sum(axis=0)
        standing[neighbourhood.numbers(frozenset(close))] += len(holders) + 2
        standing[neighbourhood.numbers(frozenset([concept.id]))] = 0
        wanted = np.flatnonzero(standing >= 2)
        least = np.sort(standing[wanted])[-MAX_RIVALS:].min(initial=standing.max())
        numbers = wanted[standing[wanted] >= least].tolist()
        found = neighbourhood.likeness(concept.id, [neighbourhood.ids[n] for n in numbers])
        ranked = sorted(zip(numbers, found, strict=True), key=lambda r: (-standing[r[0]], -r[1]))
        standing[[number for number, _ in ranked[:MAX_RIVALS]]] = 0
        self.crowds = _widest(fits[:, standing >= 2])
        likeness = {neighbourhood.ids[number]: like for number, like in ranked[:MAX_RIVALS]}
        ids = sorted(likeness, key=lambda id: -likeness[id])
        self.concepts = [neighbourhood.concepts[id] for id in ids]
        self.likeness = [likeness[id] for id in ids]
        self._bits = {id: 1 << index for index, id in enumerate(ids)}
        self._ids = frozenset(ids)

    def mask(self, ids: Set[str]) -> int:
        return sum(map(self._bits.__getitem__, self._ids & ids))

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
        return self.mask({rival.id for rival in close if are_distinct(self._concept, rival)})

    @cached_property
    def _heirs(self) -> dict[str, int]:
        heirs: dict[str, int] = defaultdict(int)
        for id, bit in self._bits.items():
            for ancestor in self._neighbourhood.ancestors(id):
                heirs[ancestor] |= bit
        return heirs


def _widest(fits: np.ndarray) -> list[int]:
    """The sets of cards that some column fits, as bits, less those that lie within another."""
    packed = np.packbits(fits, axis=0, bitorder="little").T.copy()
    distinct = set(packed.view(f"V{packed.shape[1]}").ravel().tolist()) if packed.size else ()
    widest: list[int] = []
    masks = (int.from_bytes(cards, "little") for cards in distinct)
    for cards in sorted(masks, key=int.bit_count, reverse=True):
        if not any(cards & other == cards for other in widest):
            widest.append(cards)
    return sorted(widest)
