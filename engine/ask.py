"""Asking for riddles. It reads prepared material and selects from it; it writes nothing."""

import secrets
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import TypeVar

from ..errors import BadRequest, RiddleStale
from ..generation.kind import Request
from ..graph.riddles import Difficulty, Kind, ReadingLevel, Riddle, RiddleBatch
from ..graph.snapshot import Snapshot
from ..graph.store import Store
from .dealer import Dealer, build
from .riddle_ids import RiddleKey, unseal

MAX_CHOICES = 8
DEFAULT_COUNT = 10

Choice = TypeVar("Choice", bound=StrEnum)


def riddles(
    store: Store,
    collection: str,
    concepts: Sequence[str] | None = None,
    *,
    kind: Kind | str | None = None,
    difficulty: Difficulty | str = Difficulty.EASY,
    count: int | None = DEFAULT_COUNT,
    choices: int | None = None,
    seed: int | None = None,
    exclude: Iterable[str] = (),
    reading_level: ReadingLevel | str = ReadingLevel.GENERAL,
    known: Iterable[str] | None = None,
    language: str | None = None,
    clue_types: Iterable[str] = (),
) -> RiddleBatch:
    """Up to `count` different riddles, or with None one for each concept.

    Concepts are given by name, alias or key. Each gets one riddle before any gets a second.
    `exclude` holds the ids of riddles that must not come again.
    """
    if count is not None and count < 1:
        raise BadRequest(f"The count must be at least 1, not {count}.")
    if choices is not None and not 2 <= choices <= MAX_CHOICES:
        raise BadRequest(f"A riddle has 2 to {MAX_CHOICES} choices, not {choices}.")
    request = Request(
        difficulty=member(Difficulty, difficulty),
        reading_level=member(ReadingLevel, reading_level),
        known=None if known is None else frozenset(known),
        language=language,
        clue_types=frozenset(clue_types),
    )
    seen = {key._replace(choices=None) for key in _keys(store, list(exclude)) if key}
    seed = secrets.randbits(64) if seed is None else seed

    def deal(snapshot: Snapshot) -> RiddleBatch:
        dealer = Dealer(snapshot, prepared_kind(snapshot, kind), request, seed, seen, choices)
        return dealer.deal([concepts] if isinstance(concepts, str) else concepts, count)

    return store.reading(collection, deal)


def riddle(store: Store, id: str) -> Riddle | None:
    """The riddle with this id, or None if there never was one. Raises `RiddleStale`."""
    [found] = riddles_by_id(store, [id])
    if isinstance(found, RiddleStale):
        raise found
    return found


def riddles_by_id(store: Store, ids: Sequence[str]) -> list[Riddle | RiddleStale | None]:
    """What `riddle` gives or raises for each id, with one query for each collection and kind."""
    keys = _keys(store, ids)
    groups: dict[tuple[str, Kind], list[RiddleKey]] = {}
    for key in filter(None, keys):
        groups.setdefault((key.collection_id, key.kind), []).append(key)
    found: dict[RiddleKey, Riddle | RiddleStale] = {}
    for (collection_id, _), group in groups.items():
        rebuilt = store.reading_by_id(collection_id, lambda s, group=group: _rebuild(s, group))
        gone = RiddleStale("This riddle's collection has been removed.")
        found |= rebuilt[0] if rebuilt else dict.fromkeys(group, gone)
    return [key and found[key] for key in keys]


def prepared_kind(snapshot: Snapshot, kind: Kind | str | None) -> Kind:
    """`kind`, or the collection's own when it is None."""
    preparation = snapshot.header.preparation
    if kind is not None and member(Kind, kind) not in preparation:
        raise BadRequest(
            f"{snapshot.name!r} has no {kind} riddles. To make them, run "
            f"`riddlegraph prepare --collection {snapshot.name} --kind {kind}`."
        )
    return Kind(kind) if kind else next(iter(preparation))


def member(choices: type[Choice], value: str) -> Choice:
    """The member of an enumeration that a caller named."""
    try:
        return choices(value)
    except ValueError:
        raise BadRequest(f"{value!r} is not one of: {', '.join(choices)}.") from None


def _keys(store: Store, ids: Sequence[str]) -> list[RiddleKey | None]:
    secret = store.database.secret
    keys = [unseal(id, secret) for id in ids]
    if None in keys and store.database.reread_secret() != secret:
        return _keys(store, ids)
    return keys


def _rebuild(snapshot: Snapshot, keys: list[RiddleKey]) -> dict[RiddleKey, Riddle | RiddleStale]:
    ids = {key.concept_id for key in keys}
    materials = snapshot.materials(keys[0].kind, ids)
    if merged := ids - materials.keys():
        successors = snapshot.concepts_by_id(merged)
        found = snapshot.materials(keys[0].kind, [concept.id for concept in successors.values()])
        materials |= {id: found[now.id] for id, now in successors.items() if now.id in found}

    def attempt(key: RiddleKey) -> Riddle | RiddleStale:
        if key.concept_id not in materials:
            return RiddleStale("This riddle's concept has left its collection.")
        try:
            return build(snapshot, key, materials[key.concept_id])
        except RiddleStale as error:
            return error

    return {key: attempt(key) for key in keys}
