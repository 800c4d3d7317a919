"""Asking for riddles. It reads prepared material and selects from it; it writes nothing."""

import secrets
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from enum import StrEnum
from itertools import islice
from random import Random
from typing import Any, TypeVar

from ..errors import BadRequest, RiddleStale
from ..generation.kind import NoRiddle, Request, riddle_kind
from ..graph.encoding import fold
from ..graph.riddles import Difficulty, Kind, ReadingLevel, Riddle, RiddleBatch, Skipped
from ..graph.snapshot import Snapshot
from ..graph.store import Store
from ..graph.view import RosterEntry
from .concepts import find_concepts
from .riddle_ids import RiddleKey, seal, unseal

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
    secret = store.database.secret
    seen = {key._replace(choices=None) for id in exclude if (key := unseal(id, secret))}
    seed = secrets.randbits(64) if seed is None else seed

    def deal(snapshot: Snapshot) -> RiddleBatch:
        dealer = _Dealer(snapshot, prepared_kind(snapshot, kind), request, seed, seen, choices)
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
    keys = [unseal(id, store.database.secret) for id in ids]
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


def _build(snapshot: Snapshot, key: RiddleKey, data: Mapping[str, Any]) -> Riddle:
    built = riddle_kind(key.kind).build(data, key.recipe, key.difficulty, key.choices)
    return replace(built, id=seal(key, snapshot.database.secret), collection=snapshot.name)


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
            return _build(snapshot, key, materials[key.concept_id])
        except RiddleStale as error:
            return error

    return {key: attempt(key) for key in keys}


class _Dealer:
    """Deals one batch from one snapshot."""

    def __init__(
        self,
        snapshot: Snapshot,
        kind: Kind,
        request: Request,
        seed: int,
        seen: set[RiddleKey],
        choices: int | None,
    ) -> None:
        self._snapshot = snapshot
        self._kind = kind
        self._request = request
        self._seed = seed
        self._seen = seen
        self._choices = choices
        self._skipped: list[Skipped] = []

    def deal(self, names: Sequence[str] | None, count: int | None) -> RiddleBatch:
        able, unable = self._named(names) if names is not None else self._roster()
        order = iter(able) if names is not None else _shuffled(able, Random(self._seed))
        wanted = count or len(able)
        dealt: list[Riddle] = []
        streams: deque[Iterator[Riddle]] = deque()
        # Each concept that fails makes the next read larger, so that few reads are ever needed.
        while len(dealt) < wanted and (
            entries := list(
                islice(order, wanted - len(dealt) + 2 * len(self._skipped) * (not names))
            )
        ):
            materials = self._snapshot.materials(self._kind, [e.concept_id for e in entries])
            for entry in entries:
                stream = self._stream(entry, materials[entry.concept_id])
                if len(dealt) < wanted and (first := next(stream, None)):
                    dealt.append(first)
                    streams.append(stream)
        if names or count is None or len(dealt) < count:
            self._skipped += unable
        while count and len(dealt) < count and streams:
            if another := next(streams[0], None):
                dealt.append(another)
                streams.rotate(-1)
            else:
                streams.popleft()
        requested = count or len(dealt) + len(self._skipped)
        return RiddleBatch(requested, tuple(dealt), tuple(self._skipped))

    def _stream(self, entry: RosterEntry, data: Mapping[str, Any]) -> Iterator[Riddle]:
        """A concept's riddles. They depend on the seed and the concept, not on the batch."""
        rng = Random(f"{self._seed} {entry.concept_id}")
        difficulty = self._request.difficulty
        reason: str | None = "every riddle that it has was excluded"
        try:
            for recipe in riddle_kind(self._kind).recipes(data, self._request, rng):
                key = RiddleKey(self._snapshot.id, entry.concept_id, self._kind, difficulty, recipe)
                if key not in self._seen:
                    reason = None
                    yield _build(self._snapshot, key._replace(choices=self._choices), data)
        except NoRiddle as obstacle:
            reason = reason and str(obstacle)
        if reason:
            self._skipped.append(Skipped(entry.name, reason))

    def _entries(self) -> list[RosterEntry]:
        key = ("entries", self._kind, self._request.difficulty)
        return self._snapshot.remember(key, lambda: self._snapshot.roster(*key[1:]))

    def _roster(self) -> tuple[list[RosterEntry], list[Skipped]]:
        key = ("roster", self._kind, self._request.difficulty)
        return self._snapshot.remember(key, lambda: _divide(self._entries()))

    def _named(self, names: Sequence[str]) -> tuple[list[RosterEntry], list[Skipped]]:
        key = ("index", self._kind, self._request.difficulty)
        by_id, by_name = self._snapshot.remember(key, lambda: _index(self._entries()))
        unknown = [name for name in names if fold(name) not in by_name]
        found = find_concepts(self._snapshot, unknown) if unknown else {}
        entries = []
        for name in names:
            entries += (
                by_name.get(fold(name))
                or [
                    by_id.get(c.id) or RosterEntry(c.id, c.name, f"it has no {self._kind} riddles")
                    for c in found[name]
                ]
                or [RosterEntry("", name, "the collection has no such concept")]
            )
        return _divide(list(dict.fromkeys(entries)))


def _index(
    entries: Sequence[RosterEntry],
) -> tuple[dict[str, RosterEntry], dict[str, list[RosterEntry]]]:
    by_name: dict[str, list[RosterEntry]] = {}
    for entry in entries:
        by_name.setdefault(fold(entry.name), []).append(entry)
    return {entry.concept_id: entry for entry in entries}, by_name


def _divide(entries: Sequence[RosterEntry]) -> tuple[list[RosterEntry], list[Skipped]]:
    able = [entry for entry in entries if not entry.obstacle]
    return able, [Skipped(entry.name, entry.obstacle) for entry in entries if entry.obstacle]


def _shuffled(entries: Sequence[RosterEntry], rng: Random) -> Iterator[RosterEntry]:
    """A Fisher-Yates shuffle that costs only as much as is taken from it."""
    moved: dict[int, int] = {}
    for position in range(len(entries)):
        pick = rng.randrange(position, len(entries))
        yield entries[moved.get(pick, pick)]
        moved[pick] = moved.get(position, position)
