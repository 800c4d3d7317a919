"""What the environment says: where data lives, and which Neo4j to use."""

import os
from dataclasses import dataclass, field
from pathlib import Path

import platformdirs


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Each field defaults to its environment variable; see docs/configuration.md."""

    home: Path = field(
        default_factory=lambda: _folder("RIDDLEGRAPH_HOME", platformdirs.user_data_dir(_NAME))
    )
    token: str | None = field(default_factory=lambda: _variable("RIDDLEGRAPH_TOKEN"), repr=False)
    neo4j_uri: str | None = field(default_factory=lambda: _variable("NEO4J_URI"))
    neo4j_username: str = field(default_factory=lambda: _variable("NEO4J_USERNAME") or "neo4j")
    neo4j_password: str | None = field(
        default_factory=lambda: _variable("NEO4J_PASSWORD"), repr=False
    )
    neo4j_database: str = field(default_factory=lambda: _variable("NEO4J_DATABASE") or "neo4j")


def cache_folder() -> Path:
    """Where downloads are kept. Homes share it."""
    return _folder("RIDDLEGRAPH_CACHE", platformdirs.user_cache_dir(_NAME))


def wordnet_folder() -> Path | None:
    """A folder of WordNet files to read in place of fetching them, if the user names one."""
    folder = _variable("RIDDLEGRAPH_WORDNET")
    return Path(folder).expanduser() if folder else None


_NAME = "riddlegraph"


def _variable(name: str) -> str | None:
    return os.environ.get(name) or None


def _folder(variable: str, default: str) -> Path:
    return Path(_variable(variable) or default).expanduser().resolve()
