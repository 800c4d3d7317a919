"""Runs the named queries, and keeps the graph's format current."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Any, TypeVar

import neo4j
from neo4j.exceptions import ClientError, DatabaseError, DriverError, Neo4jError

from ..cypher import query
from ..errors import DatabaseUnavailable, FormatTooNew, LimitExceeded
from .connection import Connection

FORMAT = 1
"""`cypher/migrations/N.cypher` brings a graph from format N - 1 to N."""

_TAG = "riddlegraph_collection"
"""The metadata by which `store/writes_under_way` finds a collection's writes."""
_NOT_THE_QUERYS_FAULT = tuple(
    f"Neo.ClientError.{kind}."
    for kind in ("Cluster", "Database", "General", "Security", "Transaction")
)
_LOST_RACES = ("DeadlockDetected", "AlreadyExists")
"""A player's turn can deadlock with an ingest. Two first runs can both pass an IF NOT EXISTS."""

Result = TypeVar("Result")

_read_seconds: ContextVar[float | None] = ContextVar("read_seconds", default=None)


@contextmanager
def reads_limited_to(seconds: float) -> Iterator[None]:
    """Have Neo4j cancel any read inside the block that takes longer."""
    token = _read_seconds.set(max(seconds, 0.001))  # To Neo4j, zero is no limit.
    try:
        yield
    finally:
        _read_seconds.reset(token)


def check_format(found: int, what: str) -> None:
    if found > FORMAT:
        raise FormatTooNew(
            f"{what} is in format {found}, and this riddlegraph knows formats up to {FORMAT}. "
            "Upgrade riddlegraph. Nothing was changed."
        )


class Database:
    """A connection to a graph in this release's format. Safe to share between threads."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.query_count = 0
        self.secret = b""
        try:
            self.upgrade()
        except BaseException:
            connection.close()
            raise

    def read(self, name: str, /, **parameters: Any) -> list[neo4j.Record]:
        """Run a query that writes nothing, on any member of a cluster."""
        statement = neo4j.Query(query(name), timeout=_read_seconds.get())
        try:
            return self._execute(statement, parameters, neo4j.RoutingControl.READ)
        except DatabaseUnavailable:
            self._connection.recover()
            return self._execute(statement, parameters, neo4j.RoutingControl.READ)

    def write(self, name: str, /, **parameters: Any) -> list[neo4j.Record]:
        """Run a query in one transaction. It is not repeated after an unknown outcome."""
        statement = _tagged(query(name), parameters)
        return _despite_rivals(
            partial(self._execute, statement, parameters, neo4j.RoutingControl.WRITE)
        )

    def run(self, statement: Any, /, **parameters: Any) -> None:
        """Run a statement that manages its own transactions."""
        with closing(self.session()) as session:
            self.guarded(lambda: session.run(_tagged(statement, parameters), parameters).consume())

    @contextmanager
    def transaction(self, collection: str) -> Iterator[Callable[..., list[neo4j.Record]]]:
        """Yields a function like `write`, whose queries are committed together at the end."""
        with closing(self.session()) as session:
            opened = self.guarded(lambda: session.begin_transaction({_TAG: collection}, timeout=0))
            yield lambda name, **values: self.guarded(lambda: list(opened.run(query(name), values)))
            self.guarded(opened.commit)

    def session(self, access: str = neo4j.WRITE_ACCESS) -> neo4j.Session:
        """A session that sees every write made through this object, on a cluster too."""
        driver = self._connection.driver
        return driver.session(
            database=self._connection.database,
            default_access_mode=access,
            bookmark_manager=driver.execute_query_bookmark_manager,
        )

    def guarded(self, work: Callable[[], Result]) -> Result:
        """Do driver work, turning a failure of the server into an error that says so."""
        self.query_count += 1
        try:
            return work()
        except (Neo4jError, DriverError) as error:
            if isinstance(error, ClientError) and not error.code.startswith(_NOT_THE_QUERYS_FAULT):
                raise
            if isinstance(error, ClientError) and "TimedOut" in error.code:
                raise LimitExceeded("Neo4j cancelled a query that took too long.") from error
            if isinstance(error, DatabaseError):
                self._connection.end_if_broken()
            raise DatabaseUnavailable(self._connection.explain(error)) from error

    def close(self) -> None:
        self._connection.close()

    def _execute(
        self, statement: neo4j.Query, parameters: dict[str, Any], routing: neo4j.RoutingControl
    ) -> list[neo4j.Record]:
        return self.guarded(
            lambda: self._connection.driver.execute_query(
                statement,
                parameters,
                routing_=routing,
                database_=self._connection.database,
                result_transformer_=list,
            )
        )

    def upgrade(self) -> None:
        """Bring the graph to this release's format, and read the key that seals riddle ids."""
        found = self.read("store/format")
        current = found[0]["format"] if found else 0
        check_format(current, "This graph")
        for step in range(current + 1, FORMAT + 1):
            self._migrate(step)
        self.secret = bytes(found[0]["secret"]) if found else self.reread_secret()

    def reread_secret(self) -> bytes:
        """The key that seals ids and tokens. A restore, by any process, brings the backup's."""
        self.secret = bytes(self.read("store/format")[0]["secret"])
        return self.secret

    def _migrate(self, step: int) -> None:
        for statement in query(f"migrations/{step}").split(";\n"):
            _despite_rivals(partial(self.run, statement))
        self.write("store/set_format", format=step, secret=secrets.token_bytes(64))


def _despite_rivals(write: Callable[[], Result]) -> Result:
    """Repeat a write that Neo4j undid for another's sake. The driver tries for a second only."""
    from tenacity import Retrying, retry_if_exception, stop_after_attempt, wait_random

    def lost_a_race(error: BaseException) -> bool:
        causes = (each for each in (error, error.__cause__) if isinstance(each, Neo4jError))
        return any(cause.code.endswith(_LOST_RACES) for cause in causes)

    return Retrying(
        retry=retry_if_exception(lost_a_race),
        wait=wait_random(0, 0.2),
        stop=stop_after_attempt(10),
        reraise=True,
    )(write)


def _tagged(statement: Any, parameters: dict[str, Any]) -> neo4j.Query:
    return neo4j.Query(statement, {_TAG: parameters.get("collection", "")})
