"""Everything that riddlegraph keeps in a graph, as a stream of plain batches, and back."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain
from typing import Any

import neo4j

from ..cypher import query
from ..errors import BadRequest, Conflict
from .database import FORMAT, Database, check_format

_BATCH = 2_000

Part = dict[str, Any]
"""A header, a batch of nodes, or a batch of relationships: in that order."""


def dump(database: Database, collection_ids: Sequence[str]) -> Iterator[Part]:
    """Every quiz, and these collections. The caller keeps their writers out meanwhile."""
    yield {"format": FORMAT, "secret": database.reread_secret()}
    quizzes = database.write("backup/quizzes")
    quiz_nodes = [node for node, _ in quizzes]
    quiz_edges = [edge for _, edges in quizzes for edge in edges]
    saved = set()
    for rows in chain(_batches(database, "backup/nodes", collection_ids), [quiz_nodes]):
        saved.update(row[0] for row in rows)
        yield {"nodes": rows}
    for rows in chain(_batches(database, "backup/relationships", collection_ids), [quiz_edges]):
        # One that somebody drew to a node of their own has no far end in the backup.
        yield {"relationships": [row for row in rows if {row[0], row[1]} <= saved]}


def load(database: Database, header: Part, parts: Iterable[Part]) -> None:
    """Write a dump into a graph that holds nothing of riddlegraph's, in one transaction."""
    check_format(header["format"], "This backup")

    def write(transaction: neo4j.Transaction) -> None:
        if transaction.run(query("backup/claim"), header).single(strict=True)["occupied"]:
            raise Conflict(
                "This graph already has collections or quizzes. Restore into a new "
                "RIDDLEGRAPH_HOME, or remove them first. Nothing was changed."
            )
        nodes: dict[str, str] = {}
        for part in parts:
            if rows := part.get("nodes"):
                added = transaction.run(query("backup/add_nodes"), rows=rows)
                nodes.update((row[0], row[1]) for row in added)
            if rows := part.get("relationships"):
                rows = [(nodes[start], nodes[end], *rest) for start, end, *rest in rows]
                transaction.run(query("backup/add_relationships"), rows=rows).consume()
        transaction.commit()

    with closing(database.session()) as session:
        try:
            database.guarded(lambda: write(session.begin_transaction(timeout=0)))
        except neo4j.exceptions.CypherSyntaxError as error:
            raise BadRequest("Restoring needs Neo4j 5.26 or later.") from error
    database.upgrade()


def _batches(database: Database, name: str, ids: Sequence[str]) -> Iterator[list[list[Any]]]:
    with closing(database.session(neo4j.READ_ACCESS)) as session:
        result = database.guarded(lambda: session.run(query(name), collections=ids))
        while records := database.guarded(lambda: result.fetch(_BATCH)):
            yield [list(record) for record in records]
