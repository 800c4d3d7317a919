"""Runs the named queries, and keeps the graph's format current."""

import secrets
from collections.abc import Callable
from contextlib import closing
from typing import Any, TypeVar

import neo4j
from neo4j.exceptions import DriverError, Neo4jError, ServiceUnavailable, SessionExpired

from ..cypher import query
from ..errors import DatabaseUnavailable, FormatTooNew
from .connection import Connection

FORMAT = 1
"""`cypher/migrations/N.cypher` brings a graph from format N - 1 to N."""

Result = TypeVar("Result")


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
        try:
            return self._execute(name, parameters, neo4j.RoutingControl.READ)
        except DatabaseUnavailable:
            self._connection.recover()
            return self._execute(name, parameters, neo4j.RoutingControl.READ)

    def write(self, name: str, /, **parameters: Any) -> list[neo4j.Record]:
        """Run a query in one transaction. It is not repeated after an unknown outcome."""
        return self._execute(name, parameters, neo4j.RoutingControl.WRITE)

    def run(self, statement: Any, /, **parameters: Any) -> None:
        """Run a statement that manages its own transactions."""
        with closing(self.session()) as session:
            self.guarded(lambda: session.run(statement, parameters).consume())

    def session(self) -> neo4j.Session:
        """A session that sees every write made through this object, on a cluster too."""
        driver = self._connection.driver
        return driver.session(
            database=self._connection.database,
            bookmark_manager=driver.execute_query_bookmark_manager,
        )

    def guarded(self, work: Callable[[], Result]) -> Result:
        """Do driver work, turning a failure of the server into an error that says so."""
        self.query_count += 1
        try:
            return work()
        except (ServiceUnavailable, SessionExpired) as error:
            raise DatabaseUnavailable(f"Neo4j stopped answering: {error}") from error
        except neo4j.exceptions.AuthError as error:
            raise DatabaseUnavailable(
                "Neo4j refused the password. If you changed it in Neo4j Browser, write the new one "
                "in the password file that `riddlegraph status` names."
            ) from error
        except (Neo4jError, DriverError) as error:
            if isinstance(error, neo4j.exceptions.ClientError) and not error.is_retryable():
                raise
            raise DatabaseUnavailable(f"Neo4j could not finish the request: {error}") from error

    def close(self) -> None:
        self._connection.close()

    def _execute(
        self, name: str, parameters: dict[str, Any], routing: neo4j.RoutingControl
    ) -> list[neo4j.Record]:
        return self.guarded(
            lambda: self._connection.driver.execute_query(
                query(name),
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
            found = self.read("store/format")
        self.secret = bytes(found[0]["secret"])

    def _migrate(self, step: int) -> None:
        with closing(self.session()) as session:
            for statement in query(f"migrations/{step}").split(";\n"):
                # Managed, so that it is retried when another first run takes the same locks.
                self.guarded(
                    lambda s=statement: session.execute_write(lambda tx: tx.run(s).consume())
                )
        self.write("store/set_format", format=step, secret=secrets.token_bytes(64))
