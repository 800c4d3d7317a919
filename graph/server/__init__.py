"""The Neo4j that riddlegraph runs itself when no NEO4J_URI is set."""

from .local import Address, LocalServer

__all__ = ["Address", "LocalServer"]
