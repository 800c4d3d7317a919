"""The target for writing edges, for both kinds that an ingest writes in bulk."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import Any

from riddlegraph.graph.draft import Entry
from riddlegraph.graph.nouns import Concept, Edge, Fact, Passage, Record, Relation, digest
from riddlegraph.graph.properties import Property

from ..bench import Bench, running, unused_name
from ..timing import seconds
from .result import Result, faster

_CONCEPTS = 10_000
_EDGES_A_CONCEPT = 50
_PROPERTIES_A_CONCEPT = 10
_BATCH = 1_000
_INPUT = "/data/abstracts.jsonl"
_SENTENCE = "It is found in rivers, lakes and marshes across most of the north, and has feature {}."

_KEY = "CREATE CONSTRAINT plain IF NOT EXISTS FOR (node:Plain) REQUIRE node.id IS UNIQUE"
_NODES = "UNWIND $rows AS id CREATE (:Plain {id: id})"
_MERGE = """UNWIND $rows AS row
MATCH (start:Plain {id: row.start}) MATCH (end:Plain {id: row.end})
MERGE (start)-[edge:%s]->(end) SET edge = row.properties"""
_COUNT = "MATCH ()-[edge:HAS|SIMILAR_TO]->() RETURN count(edge)"


def draft_against_merge(shared: Bench) -> Iterator[Result | str]:
    """Each side's nodes exist beforehand, but `Draft.add` also writes a concept with its facts."""
    concepts = max(shared.scaled(_CONCEPTS), _EDGES_A_CONCEPT)
    warm_up = max(concepts // 20, _EDGES_A_CONCEPT)
    # Two million edges would slow the rows that follow, so they go in a Neo4j of their own.
    with running() as bench, bench.store.database.session() as session:
        session.run(_KEY).consume()
        _race(bench, warm_up)
        facts, neighbours = _race(bench, concepts)
        [[written]] = session.run(_COUNT)
    assert written == 4 * (warm_up + concepts) * _EDGES_A_CONCEPT
    count = concepts * _EDGES_A_CONCEPT
    yield faster(2, f"{count:,} facts, against UNWIND/MERGE", *facts)
    yield faster(2, f"{count:,} neighbours, against UNWIND/MERGE", *neighbours)
    yield f"our time for the facts includes {concepts:,} concepts and their passages"


def _race(bench: Bench, concepts: int) -> list[tuple[float, float]]:
    """Our seconds and the reference's: for the facts, and for the neighbours."""
    name, random = unused_name(), Random(0)
    facts = [
        Fact(claim=f"I have feature {name} {n}.", sentence=_SENTENCE.format(n))
        for n in range(concepts * _PROPERTIES_A_CONCEPT)
    ]
    entries = [
        _entry(f"{name} {n}", random.sample(facts, _EDGES_A_CONCEPT)) for n in range(concepts)
    ]
    ids = [entry.concept.id for entry in entries]
    neighbours = [
        Edge(start, end, score=random.random())
        for start in ids
        for end in random.sample(ids, _EDGES_A_CONCEPT)
    ]
    fact_rows = [
        _row(entry.concept.id, fact.property_id, _stored(fact, rank))
        for entry in entries
        for rank, fact in enumerate(entry.passages[0].record.facts)
    ]
    neighbour_rows = [_row(e.start, e.end, {"since": 1, "score": e.score}) for e in neighbours]
    _write_plainly(bench, _NODES, [*ids, *(fact.property_id for fact in facts)])
    with bench.store.drafting(name) as draft:
        draft.properties.add([(Property(f.property_id, "", b"", 0), f.claim) for f in facts])
        return [
            (seconds(ours), seconds(partial(_write_plainly, bench, _MERGE % relation, rows)))
            for ours, relation, rows in [
                (partial(draft.add, entries), "HAS", fact_rows),
                (
                    partial(draft.links.replace, Relation.SIMILAR_TO, neighbours, ids),
                    "SIMILAR_TO",
                    neighbour_rows,
                ),
            ]
        ]


def _entry(name: str, facts: Sequence[Fact]) -> Entry:
    passage = Passage(_INPUT, Record(key=name, name=name, facts=tuple(facts)), digest(name))
    return Entry(Concept(id=digest(name), key=name, name=name), [passage], None, None)


def _stored(fact: Fact, rank: int) -> dict[str, Any]:
    """What the product keeps on the edge of a plain fact."""
    names = ("clue", "sentence", "salience", "heritable")
    return {name: getattr(fact, name) for name in names} | {"input": _INPUT, "rank": rank}


def _row(start: str, end: str, properties: dict[str, Any]) -> dict[str, Any]:
    return {"start": start, "end": end, "properties": properties}


def _write_plainly(bench: Bench, statement: Any, rows: Sequence[Any]) -> None:
    with bench.store.database.session() as session:
        for start in range(0, len(rows), _BATCH):
            session.run(statement, rows=rows[start : start + _BATCH]).consume()
