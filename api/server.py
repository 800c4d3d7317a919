"""Listens on a port, and runs the application in one process or several."""

import multiprocessing
import os
import re
import secrets
import signal
import socket
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from multiprocessing.process import BaseProcess
from urllib.parse import quote

import orjson
import uvicorn
from starlette.applications import Starlette
from uvicorn.supervisors import Multiprocess

from .. import ctrl_c
from ..engine import Store
from ..engine.quizzes import checked_base_url
from ..errors import BadRequest, DatabaseUnavailable, DownloadFailed
from ..settings import Settings
from .app import create_app
from .options import ServerOptions, bracketed, network_address
from .pages import fetch_graphiql

_OPTIONS_VARIABLE = "_RIDDLEGRAPH_SERVER_OPTIONS"
"""How the options, with a generated token, reach each worker."""
_RETRY_SECONDS = 3
_EVERY_INTERFACE = ("0.0.0.0", "::")
_ORIGIN = re.compile(r"\*|[a-z][a-z0-9+.-]*://[^/?#\s]+")


class Server:
    """Listens from the moment that it is made, so a link to it works as soon as it is printed."""

    def __init__(
        self,
        host: str = "127.0.0.1",
        port: int = 8000,
        *,
        base_url: str | None = None,
        public: bool = False,
        allowed_origins: Sequence[str] = (),
    ) -> None:
        base_url = base_url and checked_base_url(base_url)
        origins = tuple(map(_checked_origin, allowed_origins))
        self._socket = _listen(host, port)
        port = self._socket.getsockname()[1]
        everywhere = host in _EVERY_INTERFACE
        self.url = f"http://{'localhost' if everywhere else bracketed(host)}:{port}"
        """Where this machine's own browser reaches it."""
        self.options = ServerOptions(
            token=(Settings().token or "").strip() or secrets.token_urlsafe(32),
            base_url=base_url or (f"http://{network_address()}:{port}" if everywhere else self.url),
            host=host,
            public=public,
            allowed_origins=origins,
        )

    def signed_in_url(self, path: str) -> str:
        """The token is in the fragment, which a browser never sends."""
        return f"{self.url}{path}#token={quote(self.options.token, safe='')}"

    def run(self, workers: int = 1) -> None:
        """Serve until interrupted."""
        os.environ[_OPTIONS_VARIABLE] = orjson.dumps(asdict(self.options)).decode()
        threading.Thread(target=_fetch_graphiql_quietly, daemon=True).start()
        config = uvicorn.Config(
            f"{__name__}:worker_app",
            factory=True,
            workers=workers,
            ws="none",
            log_level="warning",
            access_log=False,  # It would keep players' addresses, and quizzes' links.
            server_header=False,
            timeout_graceful_shutdown=5,
            timeout_worker_healthcheck=60,  # Importing a model can hold the interpreter for long.
        )
        signal.signal(signal.SIGINT, signal.default_int_handler)  # Ctrl-C is its ordinary end.
        with suppress(KeyboardInterrupt):
            if workers == 1:
                uvicorn.Server(config).run([self._socket])
            else:
                _Workers(config, sockets=[self._socket]).run()


class _Workers(Multiprocess):
    def init_processes(self) -> None:
        with ctrl_c.unheard_by_new_workers():
            super().init_processes()


def worker_app() -> Starlette:
    if supervisor := multiprocessing.parent_process():
        # An orphan would keep the port from the next server.
        threading.Thread(target=_exit_after, args=[supervisor], daemon=True).start()
    try:
        store = Store()
    except DatabaseUnavailable as error:
        time.sleep(_RETRY_SECONDS)  # The supervisor starts another as soon as this one exits.
        sys.exit(f"A worker could not start: {error}")
    return create_app(store, ServerOptions(**orjson.loads(os.environ[_OPTIONS_VARIABLE])))


def _exit_after(supervisor: BaseProcess) -> None:
    supervisor.join()
    os._exit(1)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=host == "::"
        )
    except OSError as error:
        raise BadRequest(
            f"Cannot listen on {bracketed(host)}:{port}: {error.strerror}. "
            "Choose another --port or --host."
        ) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _checked_origin(origin: str) -> str:
    if not _ORIGIN.fullmatch(tidy := origin.lower().rstrip("/")):
        raise BadRequest(f"Write an origin like https://game.example, or *, not {origin!r}.")
    return tidy


def _fetch_graphiql_quietly() -> None:
    # Nothing else needs it, and its page says so if it is missing.
    with suppress(DownloadFailed):
        fetch_graphiql()
