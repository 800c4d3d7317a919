"""A graph's nodes and edges, in a form that two graphs can be compared in."""

from collections import Counter
from contextlib import closing
from typing import Any

from riddlegraph.graph.connection import connect
from riddlegraph.graph.view import collection_id
from riddlegraph.settings import Settings

Contents = Counter[str]

_NODES = """
MATCH (node) WHERE ($id IS NULL OR node.collection_id = $id AND NOT node:Quiz|Riddle)
  AND NOT node:RiddlegraphLock|RiddlegraphJob
RETURN elementId(node), labels(node), properties(node),
       [(node)-[edge]->(end) | [type(edge), properties(edge), elementId(end)]]
"""
_HISTORY = {"since", "version", "revision"}
"""They count the ingests so far. A draft's leftovers, `until` and `untidy`, are compared."""


def contents(collection: str | None, settings: Settings | None = None) -> Contents:
    """One collection without its quizzes and history or, with None, the whole database."""
    rows = cypher(_NODES, settings, id=collection and collection_id(collection))
    ignored = _HISTORY if collection else set()

    def described(properties: dict[str, Any]) -> list[tuple[str, Any]]:
        return sorted(item for item in properties.items() if item[0] not in ignored)

    nodes = {id: f"{sorted(labels)} {described(own)}" for id, labels, own, _ in rows}
    found = Counter(nodes.values())
    for id, _, _, edges in rows:
        for kind, own, end in edges:
            found[f"{kind} {described(own)} {hash(nodes[id])} {hash(nodes.get(end))}"] += 1
    return found


def difference(expected: Contents, found: Contents) -> str:
    sides = {"missing": expected - found, "extra": found - expected}
    return "\n".join(
        f"{side.total()} {name}, such as {[entry[:600] for entry in list(side)[:2]]}"
        for name, side in sides.items()
    )


def cypher(query: str, settings: Settings | None = None, **parameters: Any) -> list[Any]:
    with closing(connect(settings or Settings())) as connection:
        return connection.driver.execute_query(query, parameters).records
