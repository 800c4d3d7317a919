"""What a collection says of all its concepts that any one concept's profile needs."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from ...graph.draft import Draft
from ...graph.nouns import Concept, Fact, Relation
from ...graph.riddles import Citation
from ...language import naming, taxonomy, wordnet, words
from ...language.embedding import UNIT, to_matrix
from . import exclusions

_KINSHIP = 0.06


class Stance(NamedTuple):
    """The value that a concept has where it can have only one."""

    value: str
    claim: str
    denial: str
    source: Citation


class Neighbourhood:
    def __init__(self, draft: Draft) -> None:
        self.concepts = draft.concepts()
        self.ids = sorted(self.concepts)
        self._numbers = {id: number for number, id in enumerate(self.ids)}
        self.numbers = cache(self._numbers_of)
        self.neighbours = draft.links.ends(Relation.SIMILAR_TO)
        self._parents = draft.links.ends(Relation.IS_A)
        self._vectors = draft.vectors()
        self._name_vectors = draft.vectors(of_names=True)
        self.properties = draft.properties.by_id
        self.ancestors = cache(self._ancestors)
        self._positions = cache(self._positions_of)
        self._landmarks = draft.landmarks()
        # Worked out when first asked for, as a small ingest asks about few.
        self.records = cache(self._records)
        self.stances = cache(self._stances_of)

    def introduction(self, id: str) -> Citation | None:
        """The sentence that says what a concept is."""
        first = self._landmarks.get(id, ())[:1]
        return next((replace(source, about=self.concepts[id].name) for _, source in first), None)

    def likeness(self, id: str, others: list[str]) -> list[float]:
        """The cosine between one concept and each of `others`, and more for kinds in common."""
        if id not in self._vectors or not others:
            return [0.0] * len(others)
        blank = bytes(len(self._vectors[id]))
        matrix = to_matrix(self._vectors.get(other, blank) for other in others)
        # Not `@`, whose threads would spin on every core between one concept and the next.
        cosines = (np.einsum("ij,kj->i", matrix, to_matrix([self._vectors[id]])) / UNIT).tolist()
        own = self._positions(id)
        return [
            c + _KINSHIP * len(own & self._positions(o))
            for c, o in zip(cosines, others, strict=True)
        ]

    def aptness(self, id: str, facts: list[Fact]) -> list[float]:
        """How much more each fact calls the concept's name to mind than its neighbours' names."""
        if id not in self._name_vectors or not facts:
            return [0.0] * len(facts)
        names = to_matrix(self._name_vectors[other] for other in (id, *self.neighbours.get(id, ())))
        cosines = to_matrix(self.properties[f.property_id].vector for f in facts) @ names.T / UNIT
        lead = cosines[:, 0] - 0.7 * cosines.mean(axis=1)
        # Some names are near every sentence and some near none, so only the ranking is trusted.
        return (lead - np.median(lead)).tolist()

    def are_distinct(self, one: Concept, other: Concept) -> bool:
        """Whether neither is the other, or a kind of it, as far as anything known can tell."""
        if one.id in self.ancestors(other.id) or other.id in self.ancestors(one.id):
            return False
        ones, others = _names(one), _names(other)
        if not ones.isdisjoint(others):
            return False
        if any(_is_kind_of(a, b) for a, b in ((one, other), (other, one))):
            return False
        return one.person or other.person or not taxonomy.overlap(_noun(one), _noun(other))

    def _numbers_of(self, ids: frozenset[str]) -> np.ndarray:
        """Where each of these concepts stands in `ids`."""
        return np.fromiter(map(self._numbers.__getitem__, ids), np.intp, len(ids))

    def _positions_of(self, id: str) -> frozenset[tuple[str, str]]:
        return frozenset((subject, s.value) for subject, s in self.stances(id).items())

    def _ancestors(self, id: str) -> frozenset[str]:
        found = list(self._parents.get(id, ()))
        for ancestor in found:
            found += [parent for parent in self._parents.get(ancestor, ()) if parent not in found]
        return frozenset(found)

    def _records(self, id: str) -> list[tuple[Fact, Citation]]:
        """A concept's facts that no other can share."""
        return [
            (fact, replace(source, about=self.concepts[id].name))
            for fact, source in self._landmarks.get(id, ())
            if fact.sole and fact.denial
        ]

    def _stances_of(self, id: str) -> dict[str, Stance]:
        """By subject. One on which its sources disagree is left out."""
        if id not in self._landmarks:
            return {}
        stated = [stance for landmark in self._landmarks[id] for stance in _stances(*landmark)]
        stances: dict[str, Stance] = {}
        contested = set()
        for subject, stance in (*stated, *_stances_by_name(self.concepts[id])):
            if stances.setdefault(subject, stance).value != stance.value:
                contested.add(subject)
        return {subject: stance for subject, stance in stances.items() if subject not in contested}


def _stances(fact: Fact, source: Citation) -> list[tuple[str, Stance]]:
    if fact.attribute and fact.denial:
        value = " ".join(words.terms(fact.claim)[-4:])
        return [(fact.attribute, Stance(value, fact.claim, fact.denial, source))]
    positions = exclusions.kind_positions((fact.category, *taxonomy.broader_kinds(fact.category)))
    return _worded([*positions, *exclusions.quality_positions(fact.claim)], lambda _: source)


def _stances_by_name(concept: Concept) -> list[tuple[str, Stance]]:
    """A text seldom says that the lion is a feline, or the trout a bony fish. WordNet does."""
    lineage = taxonomy.kinds_of_living_thing(_noun(concept), concept.categories)

    def cite(kind: str) -> Citation:
        return Citation(
            f"WordNet files “{_noun(concept)}” under “{kind}”.", wordnet.URL, wordnet.LICENCE
        )

    return _worded(exclusions.kind_positions(lineage), cite)


def _worded(
    positions: list[exclusions.Position], cite: Callable[[str], Citation]
) -> list[tuple[str, Stance]]:
    return [(p.subject, Stance(p.value, *exclusions.wordings(p), cite(p.value))) for p in positions]


@cache
def _noun_of(name: str) -> str:
    return naming.singular(naming.bare(name).lower())


def _noun(concept: Concept) -> str:
    return _noun_of(concept.name)


def _names(concept: Concept) -> set[str]:
    return {_noun_of(name) for name in (concept.name, *concept.aliases)}


def _is_kind_of(one: Concept, other: Concept) -> bool:
    """The elephant seal may be a seal, and what is "a deer" is one whatever WordNet says."""
    return _noun(other) in one.categories or _noun(one).endswith(_noun(other))
