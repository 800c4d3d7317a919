"""Makes one concept of its passages, and places it among the others."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from ..graph.encoding import fold
from ..graph.nouns import Concept, Edge, Label, Passage, Relation, digest
from ..language import naming, taxonomy


def assemble(passages: Sequence[Passage]) -> Concept:
    """The passage with the most text gives the key and the name; the others add to it."""
    records = [passage.record for passage in passages]
    first = records[0]
    names = [name for record in records for name in (record.name, *record.aliases)]
    names += [name for record in records for name in record.nicknames]
    stated = [fact.category for r in records for fact in r.facts if fact.category and fact.holds]
    is_word = first.label == Label.CONCEPT
    bare = naming.bare(first.name)
    reference = next((record.reference for record in records if record.reference), "")
    person = any(record.person for record in records)
    forms = [bare]
    if is_word and not person:
        forms += [naming.singular(bare), *naming.plurals(bare)]
    return Concept(
        id=digest(first.key),
        key=first.key,
        name=first.name,
        aliases=_distinct(names, first.name),
        forms=_distinct(forms, first.name),
        reference=reference or (naming.guess_reference(first.name) if is_word else first.name),
        person=person,
        has_kinds=not person and all(record.has_kinds for record in records),
        categories=_distinct([*stated, *(k for c in stated for k in taxonomy.broader_kinds(c))]),
        links=tuple(dict.fromkeys(link for record in records for link in record.links)),
        url=next((record.url for record in records if record.url), None),
        label=first.label,
        details={key: value for record in records[::-1] for key, value in record.details.items()},
    )


def stated_edges(
    concepts: Mapping[str, Concept], ids_by_key: Mapping[str, str], relation: Relation
) -> Iterator[Edge]:
    """The links that sources gave, where the other end is in the collection."""
    for concept in concepts.values():
        for link in concept.links:
            end = ids_by_key.get(link.key)
            if link.relation == relation and end and end != concept.id:
                position = link.position if relation == Relation.MADE_OF else None
                yield Edge(concept.id, end, position)


def parent_edges(concepts: Mapping[str, Concept]) -> Iterator[Edge]:
    """An edge from "I am a deer" to the concept Deer, where only one concept has that name."""
    by_name: dict[str, list[Concept]] = defaultdict(list)
    for concept in concepts.values():
        if concept.label == Label.CONCEPT and concept.has_kinds:
            by_name[fold(naming.bare(concept.name))].append(concept)
    for concept in concepts.values():
        for category in concept.categories:
            match by_name.get(fold(category)):
                case [parent] if parent.id != concept.id and _is_common_noun(parent):
                    yield Edge(concept.id, parent.id)


def _is_common_noun(concept: Concept) -> bool:
    """A bird is not a kind of Turkey, the country."""
    return concept.reference.rpartition(" ")[2].islower()


def _distinct(names: Sequence[str], *known: str) -> tuple[str, ...]:
    by_folded = dict.fromkeys(map(fold, known), "")
    for name in names:
        by_folded.setdefault(fold(name), name)
    return tuple(name for name in by_folded.values() if name)
