"""Managing the Neo4j that riddlegraph runs itself. An outside server is never touched."""

from ..graph.server import Address, LocalServer
from ..settings import Settings


def local_status(settings: Settings) -> Address | None:
    """Where the local server is, or None if it is not running."""
    return LocalServer(settings.home).status()


def stop_local(settings: Settings) -> bool:
    """Stop the local server. Returns whether it was running."""
    return LocalServer(settings.home).stop()
