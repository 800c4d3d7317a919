"""The ASGI application. It holds no state that another worker would need."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from ..engine import Store
from ..engine.health import ping
from ..errors import DatabaseUnavailable
from . import pages
from .endpoint import Endpoint
from .options import ServerOptions

_THREADS = 32
"""They mostly wait for Neo4j. With only a few, slow requests would hold up quick ones."""
_HEALTH_SECONDS = 5


def create_app(store: Store, options: ServerOptions) -> Starlette:
    """GraphQL at /graphql, /health, and the pages. The caller closes `store`."""

    async def health(_: Request) -> Response:
        try:
            await asyncio.wait_for(asyncio.to_thread(ping, store), _HEALTH_SECONDS)
        except (DatabaseUnavailable, TimeoutError):
            return JSONResponse({"status": "unavailable", "neo4j": False}, 503)
        return JSONResponse({"status": "ok", "neo4j": True})

    middleware = [
        Middleware(TrustedHostMiddleware, allowed_hosts=options.allowed_hosts, www_redirect=False)
    ]
    if options.allowed_origins:
        # Authorization is not an allowed header, so even these sites cannot act as the editor.
        middleware.append(
            Middleware(CORSMiddleware, options.allowed_origins, allow_methods=["GET", "POST"])
        )
    routes = [Route("/graphql", Endpoint(store, options)), Route("/health", health)]
    return Starlette(routes=routes + pages.routes(), middleware=middleware, lifespan=_lifespan)


@asynccontextmanager
async def _lifespan(_: Starlette) -> AsyncIterator[None]:
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(_THREADS))
    yield
