"""Whether Neo4j answers."""

from ..graph.store import Store


def ping(store: Store) -> int:
    """The result of `RETURN 1`. Raises `DatabaseUnavailable`."""
    [(one,)] = store.database.read("store/ping")
    return one
