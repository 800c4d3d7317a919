"""The server itself."""

from ...engine import health
from ..caller import Info
from ..options import ServerOptions
from .declare import field, object_type, resolver


@object_type
class Server:
    """How this server was started."""

    base_url: str = field("What published links start with.")
    public: bool = field("Whether anyone may ask for riddles, take hints and guess.")
    reachable_by_phones: bool = field("False when links lead to this machine's loopback address.")


@object_type
class ServerQueries:
    @resolver(Server)
    def server(self, info: Info) -> ServerOptions:
        """How this server was started."""
        info.context.must_be_editor()
        return info.context.options

    @resolver()
    async def ping(self, info: Info) -> int:
        """Runs `RETURN 1` in Neo4j: the least that any request costs."""
        return await info.context.edit(health.ping)
