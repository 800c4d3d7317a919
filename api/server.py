"""A server's port, token and links."""

import re
import secrets
import socket
import threading
from collections.abc import Sequence
from contextlib import suppress
from urllib.parse import quote

from ..engine.quizzes import checked_base_url
from ..errors import BadRequest, DownloadFailed
from ..settings import Settings
from .options import ServerOptions, bracketed, network_address
from .pages import fetch_graphiql
from .workers import run_workers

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
        threading.Thread(target=_fetch_graphiql_quietly, daemon=True).start()
        run_workers(self._socket, self.options, workers)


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
