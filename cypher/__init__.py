"""Every query, whole, in a file that can be pasted into Neo4j Browser."""

from functools import cache
from importlib.resources import files
from typing import LiteralString, cast


@cache
def query(name: str) -> LiteralString:
    """The text of the query at `name`, a path under this folder without its suffix."""
    return cast(LiteralString, files(__name__).joinpath(f"{name}.cypher").read_text("utf-8"))
