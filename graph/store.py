"""The graph's collections: consistent reads, and all-or-nothing writes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from time import sleep
from typing import Self, TypeVar

from .. import progress
from ..cypher import query
from ..errors import BadRequest, CollectionNotFound, DatabaseUnavailable
from ..settings import Settings
from .connection import connect
from .database import Database
from .draft import Draft
from .nouns import Collection
from .snapshot import Header, Snapshot
from .view import collection_id

MAX_NAME_LENGTH = 100
_SWEEPS = ("concepts", "edges", "materials", "revive", "orphans")

Result = TypeVar("Result")


def check_name(name: str, noun: str) -> None:
    if not name.strip() or len(name) > MAX_NAME_LENGTH or not name.isprintable():
        raise BadRequest(
            f"A {noun}'s name is 1 to {MAX_NAME_LENGTH} printable characters: {name!r}."
        )


class Store:
    """A handle on the graph, to pass to the engine's functions. Safe to share between threads."""

    def __init__(self, settings: Settings | None = None) -> None:
        self.settings = settings or Settings()
        self.database = Database(connect(self.settings))
        self._headers: dict[str, Header] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.close()

    def collections(self) -> list[Collection]:
        rows = self.database.read("store/collections", collection=None)
        return [Header.from_node(node).collection for node, _ in rows]

    def reading(self, name: str, work: Callable[[Snapshot], Result]) -> Result:
        """`work`'s result on one whole version of a collection. It may be run more than once."""
        result = self.reading_by_id(collection_id(name), work)
        if result is None:
            names = ", ".join(collection.name for collection in self.collections())
            advice = f"There are: {names}." if names else "Load one with `riddlegraph ingest`."
            raise CollectionNotFound(f"There is no collection {name!r}. {advice}")
        return result[0]

    def reading_by_id(self, id: str, work: Callable[[Snapshot], Result]) -> tuple[Result] | None:
        """As `reading`, with None for a collection that does not exist."""
        while header := self._headers.get(id) or self._fetch_header(id):
            snapshot = Snapshot(self.database, header)
            try:
                result = work(snapshot)
            except Exception:
                # Anything may be missing from a version that is being swept away.
                if snapshot.is_current():
                    raise
            else:
                if snapshot.is_current():
                    return (result,)
            self._headers.pop(id, None)
        return None

    @contextmanager
    def drafting(self, name: str) -> Iterator[Draft]:
        """A draft that is published if the block ends well, and leaves no trace otherwise."""
        with self.holding(name) as (header, check_lock):
            draft = Draft(self.database, header, check_lock)
            yield draft
            if draft.has_written:
                draft.publish()

    @contextmanager
    def holding(self, name: str) -> Iterator[tuple[Header, Callable[[], object]]]:
        """Keep a collection's other writers out, on any machine, and sweep before and after.

        Yields the published version, and a function that raises if the lock has been lost.
        """
        check_name(name, "collection")
        id = collection_id(name)
        with self._locked(id) as check_lock:
            header = self._sweep(id, name)
            try:
                yield header, check_lock
            finally:
                self._headers.pop(id, None)
                # If Neo4j is gone, the next writer sweeps instead. Readers are right either way.
                with suppress(DatabaseUnavailable):
                    check_lock()
                    self._sweep(id, name)
                    self.database.write("draft/close", collection=id)

    def sweep_unpublished(self) -> None:
        """Clear away what killed first ingests left. One that is still under way is waited for."""
        for (name,) in self.database.read("store/unpublished"):
            with self.holding(name):
                pass

    @contextmanager
    def _locked(self, id: str) -> Iterator[Callable[[], object]]:
        """Hold the collection's lock. What is yielded raises if the lock has been lost."""
        database = self.database
        database.read("store/ping")
        database.write("draft/create_lock", collection=id)
        session = database.session()
        try:
            progress.report("Taking the collection's lock")
            lock = database.guarded(lambda: session.begin_transaction(timeout=0))
            database.guarded(lambda: lock.run(query("draft/lock"), collection=id).consume())
            self._outwait_writes(id)
            yield lambda: database.guarded(lambda: lock.run(query("store/ping")).consume())
        finally:
            with suppress(DatabaseUnavailable):
                database.guarded(session.close)

    def _outwait_writes(self, id: str) -> None:
        """A killed writer loses its lock at once, but a commit that it had sent still lands."""
        # Sent as a write, as only the cluster's member that takes writes knows of them.
        while self.database.write("store/writes_under_way", id=id)[0]["count"]:
            sleep(0.05)

    def _sweep(self, id: str, name: str) -> Header:
        """Delete what no reader of the published version needs, and return that version."""
        [(node,)] = self.database.write("draft/open", collection=id, name=name)
        if node.get("untidy"):
            progress.report("Tidying up")
            sweeps = [f"sweep/{each}" for each in _SWEEPS] if node["version"] else ["store/discard"]
            for sweep in sweeps:
                self.database.run(query(sweep), collection=id, version=node["version"])
            self.database.write("draft/set_untidy", collection=id, untidy=None)
        return Header.from_node(node)

    def _fetch_header(self, id: str) -> Header | None:
        for node, secret in self.database.read("store/collections", collection=id):
            self.database.secret = bytes(secret)
            self._headers[id] = header = Header.from_node(node)
            return header
        return None
