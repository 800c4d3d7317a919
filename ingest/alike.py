"""Finds the properties that say the same thing, and the concepts that are neighbours."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import hnswlib
import numpy as np

from .. import progress
from ..graph.nouns import Edge
from ..graph.properties import Property
from ..language.claims import MAY_BE_SAME, Signature, follows
from ..language.embedding import DIMENSIONS, UNIT, Vectors, to_matrix

NEIGHBOURS = 12
_CELLS_A_BLOCK = 16_000_000


def related_properties(
    stored: Sequence[Property], new: Sequence[Property]
) -> Iterator[tuple[str, str, bool]]:
    """Each pair, with a new member, in which the first surely (True) or perhaps means the second.

    The search is exact. An approximate index would make markers depend on the order of loading.
    """
    if not new:
        return
    properties = [*stored, *new]
    signatures = [Signature.load(item.signature) for item in properties]
    vectors = to_matrix(item.vector for item in properties)
    covering = _Coverage(signatures)
    size = max(1, _CELLS_A_BLOCK // len(properties))
    for start in range(len(stored), len(properties), size):
        end = min(start + size, len(properties))
        dots = vectors[start:end] @ vectors[:end].T
        for index, row in enumerate(dots, start):
            near = np.flatnonzero(row[:index] >= MAY_BE_SAME * UNIT).tolist()
            for other in covering.earlier_partners(index).union(near):
                cosine = row.item(other) / UNIT
                for stated, claim in (index, other), (other, index):
                    verdict = follows(signatures[stated], signatures[claim], cosine)
                    if verdict is not False:
                        yield properties[stated].id, properties[claim].id, bool(verdict)
        progress.report("Comparing properties", end - len(stored), len(new))


def neighbours(vectors: Mapping[str, bytes]) -> list[Edge]:
    """Each concept's nearest others. The index is built in one order, so the result repeats."""
    if len(vectors) < 2:
        return []
    ids = sorted(vectors)
    matrix: Vectors = to_matrix(vectors[id] for id in ids)
    index = hnswlib.Index("cosine", DIMENSIONS)
    index.init_index(len(ids), M=16, ef_construction=100, random_seed=1)
    index.add_items(matrix, num_threads=1)
    index.set_ef(100)
    found, _ = index.knn_query(matrix, k=min(NEIGHBOURS + 1, len(ids)))
    return [
        Edge(id, ids[other], score=round(dot / UNIT, 4))
        for id, vector, others in zip(ids, matrix, found, strict=True)
        for other, dot in zip(others.tolist(), (matrix[others] @ vector).tolist(), strict=True)
        if ids[other] != id
    ]


class _Coverage:
    """Finds the claims whose terms are all among another's, which a cosine can miss."""

    def __init__(self, signatures: Sequence[Signature]) -> None:
        self._signatures = signatures
        self._implying: dict[str, list[int]] = defaultdict(list)
        for index, signature in enumerate(signatures):
            for term in signature.implied:
                self._implying[term].append(index)
        self._by_rarest_term: dict[str, list[int]] = defaultdict(list)
        for index, signature in enumerate(signatures):
            if signature.terms:
                self._by_rarest_term[self._rarest(signature)].append(index)

    def earlier_partners(self, index: int) -> set[int]:
        signatures, own = self._signatures, self._signatures[index]
        covered = {
            other
            for term in own.implied
            for other in self._by_rarest_term.get(term, ())
            if other < index and signatures[other].terms <= own.implied
        }
        covering = self._implying[self._rarest(own)] if own.terms else ()
        return covered.union(
            o for o in covering if o < index and own.terms <= signatures[o].implied
        )

    def _rarest(self, signature: Signature) -> str:
        return min(signature.terms, key=lambda term: len(self._implying[term]))
