"""A reader's view of a published collection, which knows when an ingest has overtaken it."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

import neo4j
import orjson

from .database import Database
from .nouns import Collection
from .riddles import Kind
from .view import View

Value = TypeVar("Value")


@dataclass(frozen=True)
class Header:
    """A published version of a collection, and what has been worked out from it so far."""

    collection: Collection
    version: int
    revision: str
    preparation: Mapping[Kind, Mapping[str, str]]
    """The kinds of riddle that are prepared, each with its options. The first is the default."""
    memo: dict[Hashable, Any] = field(default_factory=dict)

    @classmethod
    def from_node(cls, node: Mapping[str, Any]) -> "Header":
        preparation = {Kind(k): v for k, v in orjson.loads(node.get("preparation", "{}")).items()}
        collection = Collection(
            node["name"], node["concept_count"], tuple(node.get("inputs", ())), tuple(preparation)
        )
        return cls(collection, node["version"], node.get("revision", ""), preparation)


class Snapshot(View):
    """Made by `Store.reading`, which repeats the work if the snapshot turns out to be outdated."""

    def __init__(self, database: Database, header: Header) -> None:
        super().__init__(database, header.collection.name, header.version)
        self.header = header
        self._is_current: bool | None = None

    def read(self, query: str, /, **parameters: Any) -> list[neo4j.Record]:
        self._is_current = None
        return super().read(query, **parameters)

    def remember(self, key: Hashable, compute: Callable[[], Value]) -> Value:
        """`compute()`, kept in this process for as long as the collection stays unchanged."""
        if key not in self.header.memo:
            self.header.memo[key] = compute()
        return self.header.memo[key]

    def is_current(self) -> bool:
        """Whether the collection was still at this version after the last read."""
        if self._is_current is None:
            rows = self.read("view/revision")
            self._saw_revision(rows[0]["revision"] if rows else None)
        return bool(self._is_current)

    def _saw_revision(self, revision: str | None) -> None:
        self._is_current = revision == self.header.revision
