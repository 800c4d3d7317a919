"""The one way into the graph: records in, and only what they change written to a draft."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, replace

import orjson

from .. import progress
from ..graph.draft import Draft, Entry, PassageHead
from ..graph.nouns import Label, Passage, Record, Relation, digest
from ..graph.properties import Property
from ..language.claims import signature
from .alike import neighbours, related_properties
from .appeal import appeal
from .assembly import assemble, parent_edges, stated_edges
from .extractors import Extractor
from .merging import Group, group_passages
from .vectors import Vectors, introductions

_Place = tuple[str, str]
"""A passage's input and key."""


@dataclass(frozen=True)
class Changes:
    """What became of the records of the inputs that were loaded."""

    added: int
    changed: int
    unchanged: int
    removed: int
    facts: int
    """The number of facts in the added and changed records."""


def load(draft: Draft, inputs: Mapping[str, Sequence[Record]], extractor: Extractor) -> Changes:
    """Make each input's passages exactly these records. An input with none is removed."""
    stored = {(head.input, head.key): head for head in draft.passage_heads()}
    incoming = {
        (name, record.key): Passage(name, record, _fingerprint(record, extractor))
        for name, records in inputs.items()
        for record in records
    }
    kept = {
        place: head
        for place, head in stored.items()
        if head.input not in inputs
        or (place in incoming and incoming[place].fingerprint == head.fingerprint)
    }
    fresh = {place: passage for place, passage in incoming.items() if place not in kept}
    if fresh or len(kept) < len(stored):
        vectors = Vectors()
        with ThreadPoolExecutor(1) as background:
            reading = background.submit(draft.read_ahead)
            _extract(fresh, extractor, vectors)
            reading.result()
        groups = group_passages([*kept.values(), *map(_head, fresh.values())])
        ids_by_key = _replace_concepts(draft, groups, stored.values(), fresh, vectors)
        _link_concepts(draft, ids_by_key)
    changed = len(fresh.keys() & stored.keys())
    return Changes(
        added=len(fresh) - changed,
        changed=changed,
        unchanged=len(incoming) - len(fresh),
        removed=len(stored) - len(kept) - changed,
        facts=sum(len(passage.record.facts) for passage in fresh.values()),
    )


def _fingerprint(record: Record, extractor: Extractor) -> str:
    content = orjson.dumps(replace(record, details=dict(sorted(record.details.items()))))
    return digest(content.decode(), extractor.version if _is_prose(record) else "")


def _is_prose(record: Record) -> bool:
    return bool(record.text) and record.label == Label.CONCEPT


def _extract(passages: dict[_Place, Passage], extractor: Extractor, vectors: Vectors) -> None:
    """Add to each passage the facts in its prose."""
    prose = [place for place, passage in passages.items() if _is_prose(passage.record)]
    if not prose:
        return
    with closing(extractor.extract([passages[place].record for place in prose])) as records:
        for place, record in zip(
            prose, progress.track(records, "Finding facts", len(prose)), strict=True
        ):
            passages[place] = replace(passages[place], record=record)
            vectors.expect((*introductions(record), *(fact.claim for fact in record.facts)))


def _head(passage: Passage) -> PassageHead:
    record = passage.record
    return PassageHead(
        passage.input, record.key, record.name, record.aliases, record.label, passage.fingerprint
    )


def _replace_concepts(
    draft: Draft,
    groups: Sequence[Group],
    stored: Iterable[PassageHead],
    fresh: Mapping[_Place, Passage],
    vectors: Vectors,
) -> dict[str, str]:
    """Rewrite each concept whose passages are not what they were. Returns concept ids by key."""
    members: dict[str, set[PassageHead]] = defaultdict(set)
    for head in stored:
        members[head.concept_id].add(head)
    ids_by_key: dict[str, str] = {}
    altered = []
    for group in groups:
        if members.get(id := group[0].concept_id) == set(group):
            ids_by_key.update(dict.fromkeys((head.key for head in group), id))
            del members[id]
        else:
            altered.append(group)
    moved = draft.passages({head.concept_id for group in altered for head in group} - {""})
    passages = {(p.input, p.record.key): p for found in moved.values() for p in found} | dict(fresh)
    merged = [
        sorted(
            (passages[head.input, head.key] for head in group),
            key=lambda passage: (-len(passage.record.text), passage.fingerprint),
        )
        for group in altered
    ]
    _add_properties(draft, merged, vectors)
    vectors.of(
        [t for found in merged for t in introductions(found[0].record)], "Embedding concepts"
    )
    entries = [
        Entry(assemble(found), found, *vectors.of_concept(found, draft.properties.by_id))
        for found in merged
    ]
    progress.report("Writing concepts and facts")
    draft.retire(members)
    draft.add(entries)
    return ids_by_key | {
        p.record.key: entry.concept.id for entry in entries for p in entry.passages
    }


def _add_properties(draft: Draft, concepts: Sequence[Sequence[Passage]], vectors: Vectors) -> None:
    """Write the properties that are new to the collection, and how they relate to the rest."""
    claims = {
        fact.property_id: fact.claim
        for passages in concepts
        for passage in passages
        for fact in passage.record.facts
    }
    stored = list(draft.properties.by_id.values())
    for known in stored:
        claims.pop(known.id, None)
    embedded = vectors.of(list(claims.values()), "Embedding facts")
    new = [
        Property(id, signature(claim).dump(), vector, score)
        for (id, claim), vector, score in zip(
            claims.items(), embedded, appeal(embedded), strict=True
        )
    ]
    if new:
        draft.properties.add(list(zip(new, claims.values(), strict=True)))
        draft.properties.relate(related_properties(stored, new))


def _link_concepts(draft: Draft, ids_by_key: Mapping[str, str]) -> None:
    progress.report("Linking concepts")
    concepts = draft.concepts()
    parents = {*stated_edges(concepts, ids_by_key, Relation.IS_A), *parent_edges(concepts)}
    draft.links.replace(Relation.IS_A, parents, concepts)
    draft.links.replace(
        Relation.MADE_OF, stated_edges(concepts, ids_by_key, Relation.MADE_OF), concepts
    )
    vectors = draft.vectors()
    with ThreadPoolExecutor(1) as background:
        background.submit(draft.landmarks)  # Needed next, and the index is built on one core.
        similar = neighbours(vectors)
    draft.links.replace(Relation.SIMILAR_TO, similar, vectors)
