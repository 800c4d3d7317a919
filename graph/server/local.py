"""One home's server, shared by every command that uses the home."""

import shutil
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from ...errors import DatabaseUnavailable
from . import process
from .configuration import HOST, USERNAME
from .files import Launch, ServerFiles

_EXIT_SECONDS = 30
_LEAST_ROOM = 20_000_000


@dataclass(frozen=True, kw_only=True)
class Address:
    """Where a running server listens, and how to sign in."""

    bolt_uri: str
    browser_url: str
    username: str
    password: str = field(repr=False)
    password_file: Path
    pid: int


class LocalServer:
    """Starts, finds and stops the Neo4j of `home`. It outlives the command that starts it."""

    def __init__(self, home: Path) -> None:
        self._files = ServerFiles(home)

    def status(self) -> Address | None:
        """The server's address, if it is up. Takes no lock and opens no connection."""
        launch = self._files.read_launch()
        if launch and launch.ready and process.is_server(self._files, launch.pid):
            return self._address(launch)
        return None

    def ensure_running(self) -> Address:
        """The server's address, after downloading and starting it if need be."""
        if address := self.status():
            return address
        with self._locked():
            return self._join_or_start()

    def recover(self) -> Address:
        """`ensure_running` after a lost connection, when the server may be part-way to exiting."""
        with self._locked():
            deadline = time.monotonic() + _EXIT_SECONDS
            while (launch := self._files.read_launch()) and self.status():
                if _accepts_connections(launch.bolt_port):
                    break
                if time.monotonic() > deadline:
                    process.end_server(self._files, launch.pid)
                time.sleep(0.1)
            return self._join_or_start()

    def kill(self, failed: Address) -> None:
        """End a server whose write has failed. In a shutdown it would spoil its log by retrying."""
        process.end_server(self._files, failed.pid, at_once=True)

    def lack_of_room(self) -> str | None:
        """What to tell the user, if the disk is too full for Neo4j to work."""
        with suppress(FileNotFoundError):
            if shutil.disk_usage(self._files.root).free < _LEAST_ROOM:
                return (
                    f"The disk that holds {self._files.root} is full. Free at least "
                    f"{_LEAST_ROOM // 10**6} MB and try again. What was saved before is safe."
                )
        return None

    def stop(self) -> bool:
        """Shut the server down, and say whether it was running."""
        if not self._files.root.is_dir():
            return False
        with self._locked():
            pid = process.find_server(self._files)
            if pid is not None:
                process.end_server(self._files, pid)
            return pid is not None

    def _join_or_start(self) -> Address:
        from . import startup  # Brings in the download machinery, which a running server spares.

        if address := self.status():
            return address
        if problem := self.lack_of_room():
            raise DatabaseUnavailable(problem)
        pid = process.find_server(self._files)
        launch = self._files.read_launch()
        if launch and launch.pid == pid and not launch.ready:
            # The command that started it was interrupted.
            is_alive = partial(process.is_server, self._files, launch.pid)
            launch = startup.wait_until_ready(self._files, launch, is_alive)
        else:
            if pid is not None:  # Its ports or its password are no longer on record.
                process.end_server(self._files, pid)
            launch = startup.start(self._files)
        address = self._address(launch)
        assert address, "a start leaves a password"
        return address

    def _address(self, launch: Launch) -> Address | None:
        password = self._files.read_password()
        if password is None:
            return None
        return Address(
            bolt_uri=f"bolt://{HOST}:{launch.bolt_port}",
            browser_url=f"http://{HOST}:{launch.http_port}/browser/",
            username=USERNAME,
            password=password,
            password_file=self._files.password,
            pid=launch.pid,
        )

    @contextmanager
    def _locked(self) -> Iterator[None]:
        from filelock import FileLock

        try:
            self._files.create()
            with FileLock(self._files.lock):
                yield
        except OSError as error:
            raise DatabaseUnavailable(
                f"Cannot run Neo4j in {self._files.root}: {error}. "
                "Check that RIDDLEGRAPH_HOME and RIDDLEGRAPH_CACHE are folders you can write to."
            ) from error


def _accepts_connections(port: int) -> bool:
    try:
        socket.create_connection((HOST, port), timeout=2).close()
    except OSError:
        return False
    return True
