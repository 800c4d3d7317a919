"""Tables that are worked out once and kept in the cache, so that no process has to load them."""

import sqlite3
import threading
from collections.abc import Callable, Mapping
from contextlib import closing
from functools import lru_cache
from pathlib import Path
from typing import Any

import orjson

from ..downloads import cached

Tables = Mapping[str, Mapping[str, Any]]

_FILE = "index.sqlite"


class Index:
    """`name` is its folder in the cache: change it whenever `build` would give other tables."""

    def __init__(self, name: str, what: str, build: Callable[[], Tables]) -> None:
        self._name, self._what, self._build = name, what, build
        self._database: sqlite3.Connection | None = None
        self._one_reader = threading.Lock()
        self.get = lru_cache(maxsize=200_000)(self._get)
        """The entry for a key in a table, or None. Callers share it, and must not change it."""

    def _get(self, table: str, key: str) -> Any:
        query = "SELECT value FROM entries WHERE name = ? AND key = ?"
        with self._one_reader:
            self._database = self._database or self._open()
            row = self._database.execute(query, (table, key.encode(errors="replace"))).fetchone()
        return row and orjson.loads(row[0])

    def _open(self) -> sqlite3.Connection:
        path = cached(self._name, self._what, self._write).absolute() / _FILE
        return sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True, check_same_thread=False)

    def _write(self, folder: Path) -> None:
        rows = (
            (name, key.encode(), orjson.dumps(value))
            for name, table in self._build().items()
            for key, value in table.items()
        )
        with closing(sqlite3.connect(folder / _FILE)) as database, database:
            database.execute(
                "CREATE TABLE entries (name, key, value, PRIMARY KEY (name, key)) WITHOUT ROWID"
            )
            database.executemany("INSERT INTO entries VALUES (?, ?, ?)", rows)
