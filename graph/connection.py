"""A driver for the Neo4j that the settings name, or else for the local one."""

import logging
import threading
from abc import ABC, abstractmethod
from contextlib import suppress
from urllib.parse import urlsplit

import neo4j
from neo4j import exceptions

from ..errors import DatabaseUnavailable
from ..settings import Settings
from .server import Address, LocalServer

_CONNECT_SECONDS = 4

# With no handler at all, Python would print each of the driver's retries above our own message.
logging.getLogger("neo4j").addHandler(logging.NullHandler())


class Connection(ABC):
    """Read `driver` at each use, since `recover` may replace it."""

    driver: neo4j.Driver
    database: str

    @abstractmethod
    def recover(self) -> None:
        """After a lost connection, make a retry worthwhile, or raise DatabaseUnavailable."""

    def end_if_broken(self) -> None:  # noqa: B027
        """End a server of our own that can no longer work, so that `recover` starts another."""

    def explain(self, error: Exception) -> str:
        """What to tell the user of a failure of the driver or the server."""
        if isinstance(error, exceptions.Neo4jError):
            return f"Neo4j could not finish the request: {error.message}"
        if isinstance(error, exceptions.IncompleteCommit):
            return "Neo4j stopped answering while it saved a change. Look whether it was made."
        return "Neo4j stopped answering. Try again."

    def close(self) -> None:
        """Release the connections. The server keeps running."""
        self.driver.close()

    def _probe(self) -> None:
        # A session, unlike execute_query, does not retry, so the first cause is reported.
        with self.driver.session(
            database=self.database,
            default_access_mode=neo4j.READ_ACCESS,
            connection_acquisition_timeout=_CONNECT_SECONDS,
        ) as session:
            session.run("RETURN 1").consume()


def connect(settings: Settings) -> Connection:
    """Connect to NEO4J_URI, or to the home's own server, which is started if need be."""
    if settings.neo4j_uri:
        return _OutsideConnection(settings.neo4j_uri, settings)
    return _LocalConnection(LocalServer(settings.home))


class _LocalConnection(Connection):
    def __init__(self, server: LocalServer) -> None:
        self.database = "neo4j"  # The Community edition has no other.
        self._server = server
        self._recovering = threading.Lock()
        self._replaced: list[neo4j.Driver] = []
        self._open(server.ensure_running())

    def recover(self) -> None:
        with self._recovering:
            address = self._server.recover()
            if address == self._address:
                self.end_if_broken()
                address = self._server.recover()
            if address != self._address:
                # Even on the same port, its pooled connections are dead. Other threads may still
                # hold the old driver, and a closed one raises an error that they would not retry.
                self._replaced.append(self.driver)
                self._open(address)

    def end_if_broken(self) -> None:
        address = self._address
        try:
            with suppress(exceptions.DriverError):
                self._probe()
        except exceptions.Neo4jError as error:
            # After a failed write, as to a full disk, Neo4j runs on but refuses every transaction.
            if error.code.endswith((".TransactionStartFailed", ".DatabaseUnavailable")):
                self._server.kill(address)

    def explain(self, error: Exception) -> str:
        if isinstance(error, exceptions.AuthError):
            return (
                "Neo4j refused the password. If you changed it in Neo4j Browser, write the new one "
                f"in {self._address.password_file}."
            )
        return self._server.lack_of_room() or super().explain(error)

    def close(self) -> None:
        for driver in (*self._replaced, self.driver):
            driver.close()

    def _open(self, address: Address) -> None:
        self.driver = _driver(address.bolt_uri, (address.username, address.password))
        self._address = address


class _OutsideConnection(Connection):
    def __init__(self, uri: str, settings: Settings) -> None:
        self.database = settings.neo4j_database
        self._settings = settings
        password = settings.neo4j_password
        try:
            self._host = _bolt_host(uri)
            self.driver = _driver(uri, (settings.neo4j_username, password) if password else None)
        except (exceptions.ConfigurationError, ValueError):
            # Neither the value nor the driver's message is repeated: they may hold a password.
            raise DatabaseUnavailable(
                "NEO4J_URI is not a Neo4j address. Write it like neo4j://HOST:7687 or "
                "bolt+s://HOST:7687, and put the account in NEO4J_USERNAME and NEO4J_PASSWORD."
            ) from None
        try:
            self.recover()
        except BaseException:
            self.close()
            raise

    def recover(self) -> None:
        try:
            self._probe()
        except (exceptions.GqlError, ValueError, OSError) as error:
            raise DatabaseUnavailable(self.explain(error)) from error

    def explain(self, error: Exception) -> str:
        code = error.code if isinstance(error, exceptions.Neo4jError) else ""
        if code.endswith((".Unauthorized", ".AuthenticationRateLimit")):
            if not self._settings.neo4j_password:
                return f"Neo4j at {self._host} needs a password. Set NEO4J_PASSWORD."
            return (
                f"Neo4j at {self._host} refused the password of {self._settings.neo4j_username!r}. "
                "Check NEO4J_USERNAME and NEO4J_PASSWORD."
            )
        if code.endswith(".DatabaseNotFound"):
            return (
                f"Neo4j at {self._host} has no database named {self.database!r}. "
                "Check NEO4J_DATABASE."
            )
        if isinstance(error, exceptions.Neo4jError | exceptions.IncompleteCommit):
            return super().explain(error)
        if isinstance(error, exceptions.ConfigurationError):
            # The driver's refusal of a server too old to turn its notifications off.
            return f"Neo4j at {self._host} is too old. riddlegraph needs 5.7 or later."
        cause = str(error).partition("\n")[0]
        return (
            f"Cannot reach Neo4j at {self._host} ({cause}). "
            "Check that it is running, and that NEO4J_URI names its Bolt port."
        )


def _bolt_host(uri: str) -> str:
    """The host and port. The driver would also take Browser's http:// address, and any port."""
    parts = urlsplit(uri)
    if parts.scheme.partition("+")[0] not in ("bolt", "neo4j"):
        raise ValueError("not a Bolt scheme")
    if not parts.hostname or "@" in parts.netloc or parts.port == 0 or parts.query:
        raise ValueError("not a host and a port")
    return parts.netloc


def _driver(uri: str, auth: tuple[str, str] | None) -> neo4j.Driver:
    return neo4j.GraphDatabase.driver(
        uri,
        auth=auth,
        telemetry_disabled=True,
        notifications_min_severity="OFF",
        connection_timeout=_CONNECT_SECONDS,
        connection_acquisition_timeout=10,
        max_transaction_retry_time=1,  # The default has a dead server fail after 30 seconds.
        initial_retry_delay=0.05,  # By default, the loser of a deadlock waits a second.
    )
