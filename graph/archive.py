"""Everything that riddlegraph keeps in a graph, as a stream of plain batches, and back."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from functools import partial
from itertools import chain
from typing import Any

import neo4j

from ..cypher import query
from ..errors import BadRequest, Conflict
from .database import FORMAT, Database, check_format
from .store import Store
from .view import collection_id

_BATCH = 2_000
_EVERY_COLLECTION = "*"
_WRITTEN_LAST = {"Collection", "Model", "Quiz", "Riddle"}
"""Readers reach everything else through these."""

Part = dict[str, Any]
"""A header, a batch of nodes, or a batch of relationships: in that order."""
Rows = list[Sequence[Any]]


def dump(store: Store) -> Generator[Part, None, None]:
    """Every quiz and collection. The collections' writers wait until the last part is taken."""
    database = store.database
    with ExitStack() as held:
        names = [collection.name for collection in store.collections()]
        for name in names:
            held.enter_context(store.holding(name))
        ids = [collection_id(name) for name in names]
        yield {"format": FORMAT, "secret": database.reread_secret()}
        quizzes = database.write("backup/quizzes")
        quiz_nodes = [node for node, _ in quizzes]
        quiz_edges = [edge for _, edges in quizzes for edge in edges]
        saved = set()
        for rows in chain(_batches(database, "backup/nodes", ids), [quiz_nodes]):
            saved.update(row[0] for row in rows)
            yield {"nodes": rows}
        for rows in chain(_batches(database, "backup/relationships", ids), [quiz_edges]):
            # One that somebody drew to a node of their own has no far end in the backup.
            yield {"relationships": [row for row in rows if {row[0], row[1]} <= saved]}


def collection_names(parts: Iterable[Part]) -> list[str]:
    nodes = (node for part in parts for node in part.get("nodes", ()))
    return sorted(own["name"] for _, labels, own in nodes if "Collection" in labels)


def load(store: Store, header: Part, names: Sequence[str], parts: Iterable[Part]) -> None:
    """Write a dump of the collections `names` into a graph that holds nothing of riddlegraph's.

    As in a first ingest, the bulk goes in batches that no reader sees, and is swept on a failure.
    """
    database = store.database
    check_format(header["format"], "This backup")
    _must_be_vacant(database.read("backup/occupied"))
    store.sweep_unpublished()
    with ExitStack() as held:
        lock_checks = {name: held.enter_context(store.holding(name))[1] for name in names}
        restore = _Restore(database, lock_checks)
        try:
            for part in parts:
                restore.add(part)
            restore.publish(header)
        except neo4j.exceptions.CypherSyntaxError as error:
            raise BadRequest("Restoring needs Neo4j 5.26 or later.") from error
    database.upgrade()


class _Restore:
    def __init__(self, database: Database, lock_checks: Mapping[str, Callable[[], object]]) -> None:
        _must_be_vacant(database.read("backup/occupied"))  # An ingest may have had a lock first.
        self._database = database
        self._lock_checks = lock_checks.values()
        self._collections = [collection_id(name) for name in lock_checks]
        self._new_ids: dict[str, str] = {}
        self._last_nodes: Rows = []
        self._last_edges: Rows = []
        for id in self._collections:
            database.write("draft/set_untidy", collection=id, untidy=True)

    def add(self, part: Part) -> None:
        nodes, edges = [], []
        for node in part.get("nodes", ()):
            (self._last_nodes if _WRITTEN_LAST.intersection(node[1]) else nodes).append(node)
        for edge in part.get("relationships", ()):
            is_ready = edge[0] in self._new_ids and edge[1] in self._new_ids
            (edges if is_ready else self._last_edges).append(edge)
        self._check_locks()
        self._write(partial(self._database.write, collection=_EVERY_COLLECTION), nodes, edges)

    def publish(self, header: Part) -> None:
        """In one transaction."""
        with self._database.transaction(_EVERY_COLLECTION) as run:
            run("backup/claim", collections=self._collections, **header)
            _must_be_vacant(run("backup/occupied"))
            self._write(run, self._last_nodes, self._last_edges)
            self._check_locks()

    def _write(self, run: Callable[..., list[neo4j.Record]], nodes: Rows, edges: Rows) -> None:
        ids = self._new_ids
        if nodes:
            ids.update((old, new) for old, new in run("backup/add_nodes", rows=nodes))
        if edges:
            rows = [(ids[start], ids[end], *rest) for start, end, *rest in edges]
            run("backup/add_relationships", rows=rows)

    def _check_locks(self) -> None:
        for check_lock in self._lock_checks:
            check_lock()


def _must_be_vacant(found: Sequence[neo4j.Record]) -> None:
    if found[0]["occupied"]:
        raise Conflict(
            "This graph already has collections or quizzes. Restore into a new "
            "RIDDLEGRAPH_HOME, or remove them first. Nothing was changed."
        )


def _batches(database: Database, name: str, ids: Sequence[str]) -> Iterator[list[list[Any]]]:
    with closing(database.session(neo4j.READ_ACCESS)) as session:
        result = database.guarded(lambda: session.run(query(name), collections=ids))
        while records := database.guarded(lambda: result.fetch(_BATCH)):
            yield [list(record) for record in records]
