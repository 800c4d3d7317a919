"""The web pages: static files that talk only to /graphql."""

from pathlib import Path

from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from ..downloads import maven_archive
from ..errors import DownloadFailed

_WEB = Path(__file__).with_name("web")
_HEADERS = {
    # GraphiQL sets styles inline, and carries its fonts as data.
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; font-src 'self' data:; "
    "style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
_GRAPHIQL_FILES = {
    "graphiql.js": ("graphiql", "2.4.7", "graphiql.min.js"),
    "graphiql.css": ("graphiql", "2.4.7", "graphiql.min.css"),
    "react.js": ("react", "18.2.0", "umd/react.production.min.js"),
    "react-dom.js": ("react-dom", "18.2.0", "umd/react-dom.production.min.js"),
}


def page(name: str) -> Response:
    return FileResponse(_WEB / name, headers=_HEADERS)


def routes() -> list[BaseRoute]:
    return [
        Route("/", lambda _: page("editor.html")),
        Route("/play/{link}", lambda _: page("player.html")),
        Route("/vendor/{name}", _vendor_file),
        Mount("/static", _RevalidatedFiles(directory=_WEB)),
    ]


def fetch_graphiql() -> None:
    """Put GraphiQL in the cache, so that it works offline from then on."""
    for name in _GRAPHIQL_FILES:
        _graphiql_file(name)


class _RevalidatedFiles(StaticFiles):
    """Without `no-cache`, a browser would mix an old release's modules with a new one's."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(_HEADERS)
        return response


def _graphiql_file(name: str) -> Path:
    package, version, path = _GRAPHIQL_FILES[name]
    folder = maven_archive(f"org.webjars.npm:{package}:{version}", f"{package}, for GraphiQL")
    return folder / "META-INF/resources/webjars" / package / version / path


def _vendor_file(request: Request) -> Response:
    if (name := request.path_params["name"]) not in _GRAPHIQL_FILES:
        return PlainTextResponse("Not Found", 404)
    try:
        return FileResponse(_graphiql_file(name))
    except DownloadFailed:
        return PlainTextResponse("GraphiQL could not be downloaded.", 503)
