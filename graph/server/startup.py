"""One start of the local server, from its password to its first open port. Needs the lock."""

import re
import secrets
import shutil
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from ... import progress
from ...errors import DatabaseUnavailable
from . import install, process
from .configuration import free_ports, neo4j_conf
from .files import Launch, ServerFiles, write_private

_START_SECONDS = 300  # A killed server first replays its transaction log.
_PORT_ATTEMPTS = 3


def start(files: ServerFiles) -> Launch:
    """Start a server in a home where none runs, and wait until it is ready."""
    jars = install.install()
    if files.first_start.exists():  # Neo4j never opens the files that it was killed in making.
        shutil.rmtree(files.data, ignore_errors=True)
    if not files.data.is_dir():
        files.first_start.touch()
    if files.read_password() is None or not files.data.is_dir():
        _set_password(files, jars)
    # Another program can take a port between our choosing it and Neo4j's binding it.
    for _ in range(_PORT_ATTEMPTS - 1):
        try:
            return _launch(files, jars)
        except DatabaseUnavailable:
            if "already in use" not in _read_log(files):
                raise
    return _launch(files, jars)


def wait_until_ready(files: ServerFiles, launch: Launch, is_alive: Callable[[], bool]) -> Launch:
    """Follow the log of a starting server. Its port would not tell it from another program."""
    progress.report("Starting Neo4j")
    deadline = time.monotonic() + _START_SECONDS
    while not re.search(r"INFO\s+Started\.", _read_log(files)):
        if not is_alive():
            raise _failure(files, _cause(files))
        if time.monotonic() > deadline:
            process.end_server(files, launch.pid)
            raise _failure(files, f"it was not ready after {_START_SECONDS} seconds")
        time.sleep(0.05)
    files.first_start.unlink(missing_ok=True)
    ready = replace(launch, ready=True)
    files.write_launch(ready)
    return ready


def _launch(files: ServerFiles, jars: Path) -> Launch:
    last = files.read_launch()
    bolt_port, http_port = free_ports(*((last.bolt_port, last.http_port) if last else (0, 0)))
    files.configuration.write_text(neo4j_conf(bolt_port, http_port), encoding="utf-8")
    server = process.launch_server(files, jars)
    launch = Launch(pid=server.pid, bolt_port=bolt_port, http_port=http_port, ready=False)
    files.write_launch(launch)
    return wait_until_ready(files, launch, lambda: server.poll() is None)


def _set_password(files: ServerFiles, jars: Path) -> None:
    progress.report("Setting Neo4j's password")
    password = secrets.token_hex(16)
    files.configuration.write_text("")
    # An initial password counts only for a new system database. That holds the accounts and none
    # of the graph, so dropping it is how a home that lost its password file gets a new one.
    for accounts in ("databases/system", "transactions/system", "dbms"):
        shutil.rmtree(files.data / accounts, ignore_errors=True)
    files.password.unlink(missing_ok=True)
    # Java reads its arguments from this file: any user of the machine can see a command line.
    arguments = files.root / "password.arguments"
    write_private(arguments, f"org.neo4j.cli.AdminTool dbms set-initial-password {password}")
    try:
        if process.launch_java(files, jars, [f"@{arguments.name}"]).wait() != 0:
            raise _failure(files, _cause(files))
    finally:
        arguments.unlink()
    write_private(files.password, f"{password}\n")


def _read_log(files: ServerFiles) -> str:
    return files.log.read_text(encoding="utf-8", errors="replace")


def _cause(files: ServerFiles) -> str:
    """The innermost error in the log, or else its last line."""
    log = _read_log(files)
    if re.search("ClassNotFoundException|NoClassDefFoundError|ZipException", log):
        return f"its files are damaged. Delete {install.install()} to download them again"
    lines = [line for line in log.splitlines() if line[:1].strip()]
    errors = [line for line in lines if re.search(r"^Caused by: |ERROR|Error|Exception", line)]
    last = (errors or lines or ["it exited without a message"])[-1]
    return last.removeprefix("Caused by: ").rstrip(". ")


def _failure(files: ServerFiles, cause: str) -> DatabaseUnavailable:
    return DatabaseUnavailable(f"The local Neo4j did not start: {cause}. Its log is {files.log}")
