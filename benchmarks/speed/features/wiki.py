"""A stand-in for Wikipedia's API on loopback: one category, and its articles' opening sections."""

import threading
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs, urlsplit

import orjson


def extracts(texts: Mapping[str, str], titles: Iterable[str]) -> bytes:
    return orjson.dumps({"query": {"pages": [{"title": t, "extract": texts[t]} for t in titles]}})


@contextmanager
def serving(texts: Mapping[str, str]) -> Iterator[str]:
    """Yields the API's address."""
    members = {"query": {"categorymembers": [{"title": title, "ns": 0} for title in texts]}}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            titles = parse_qs(urlsplit(self.path).query).get("titles")
            self.send_response(200)
            self.end_headers()
            body = extracts(texts, titles[0].split("|")) if titles else orjson.dumps(members)
            self.wfile.write(body)

        def log_message(self, *_: object, **__: object) -> None:
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/w/api.php"
        finally:
            server.shutdown()
