"""Looking at the graph in Neo4j Browser."""

import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, urlencode, urlsplit

from ..errors import BadRequest, CollectionNotFound, NotFound
from ..graph import browser
from ..graph.browser import query_titles
from ..graph.nouns import Concept
from ..graph.store import Store
from .concepts import concept_page, concepts_named, facts_of, neighbours_of
from .server import local_status

__all__ = ["Exploration", "explore", "query_titles"]

_CLUES_SHOWN = 2


@dataclass(frozen=True)
class Exploration:
    url: str
    """Opens Browser with `query` in its editor. It holds no password."""
    query: str
    username: str
    password_file: Path | None
    """None for an outside server, whose password is NEO4J_PASSWORD."""
    style_file: Path
    favourites_file: Path
    """Every named query, filled in. Dropped on Browser, they become its favourites."""


def explore(
    store: Store,
    concept: str | None = None,
    *,
    collection: str | None = None,
    query: str | None = None,
    other: str | None = None,
    clues: Sequence[str] = (),
    browser_url: str | None = None,
) -> Exploration:
    """A link to a named query about `concept`, by default its neighbourhood.

    `other` is the second concept of a comparison, by default the nearest neighbour. `collection`
    may be left out when only one has the concept.
    """
    if query is not None and query not in query_titles():
        raise BadRequest(f"There is no query {query!r}. Choose from: {', '.join(query_titles())}.")
    names = [collection] if collection else [found.name for found in store.collections()]
    if not names:
        raise CollectionNotFound("There is nothing to explore yet. Try `riddlegraph demo`.")
    collection, subject = _find(store, names, concept)
    [neighbours] = neighbours_of(store, collection, [subject.id])
    [facts] = facts_of(store, collection, [subject.id])
    nearest = neighbours[0].concept if neighbours else subject
    values = {
        "collection": collection,
        "concept": _handle(store, collection, subject),
        "other": _handle(
            store, collection, _find(store, [collection], other)[1] if other else nearest
        ),
        "clues": clues or [fact.clue for fact in facts if not fact.negated][:_CLUES_SHOWN],
    }
    queries = {name: browser.filled_query(name, values) for name in query_titles()}
    usual = "neighbourhood" if concept else "alike" if len(names) == 1 else "collections"
    chosen = queries[query or ("fits" if clues else "shared" if other else usual)]

    settings = store.settings
    local = None if settings.neo4j_uri else local_status(settings)
    bolt = urlsplit(local.bolt_uri if local else settings.neo4j_uri or "")
    username = local.username if local else settings.neo4j_username
    arguments = {
        "connectURL": f"{bolt.scheme}://{quote(username)}@{bolt.netloc}",
        "db": "neo4j" if local else settings.neo4j_database,
        "cmd": "edit",
        "arg": chosen,
    }
    page = browser_url or (local.browser_url if local else _usual_page(bolt.scheme, bolt.netloc))
    return Exploration(
        f"{page}?{urlencode(arguments, quote_via=quote)}",
        chosen,
        username,
        local and local.password_file,
        *_write_files(settings.home / "browser", queries),
    )


def _find(store: Store, collections: Sequence[str], name: str | None) -> tuple[str, Concept]:
    if name is None:
        return collections[0], concept_page(store, collections[0], first=1).concepts[0]
    found = {c: some for c in collections if (some := concepts_named(store, c, name))}
    if not found:
        raise NotFound(f"There is no concept {name!r} in: {', '.join(collections)}.")
    if len(found) > 1:
        raise BadRequest(f"{name!r} is in: {', '.join(found)}. Choose one with --collection.")
    [(collection, concepts)] = found.items()
    if len(concepts) > 1:
        keys = ", ".join(concept.key for concept in concepts[:10])
        raise BadRequest(f"{len(concepts)} concepts are called {name!r}. Give a key: {keys}.")
    return collection, concepts[0]


def _handle(store: Store, collection: str, concept: Concept) -> str:
    """What a query calls a concept: its name, unless that is another's too."""
    namesakes = concepts_named(store, collection, concept.name)
    return concept.name if namesakes == [concept] else concept.key


def _usual_page(scheme: str, address: str) -> str:
    host = address if address.endswith("]") else address.rsplit(":", 1)[0]
    return f"https://{host}:7473/browser/" if "+s" in scheme else f"http://{host}:7474/browser/"


def _write_files(folder: Path, queries: dict[str, str]) -> tuple[Path, Path]:
    style, favourites = folder / "riddlegraph.grass", folder / "riddlegraph-queries.zip"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    style.write_text(browser.style(), "utf-8")
    with zipfile.ZipFile(favourites, "w") as archive:
        for name, text in queries.items():
            archive.writestr(f"riddlegraph/{name}.cypher", text)
    return style, favourites
