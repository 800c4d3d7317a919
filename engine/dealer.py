"""Deals one batch of riddles from one snapshot of a collection."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain, islice
from random import Random
from typing import Any

from ..generation.kind import NoRiddle, Request, riddle_kind
from ..graph.encoding import fold
from ..graph.riddles import Difficulty, Kind, Riddle, RiddleBatch, Skipped
from ..graph.snapshot import Snapshot
from ..graph.view import RosterEntry
from .concepts import find_concepts
from .riddle_ids import RiddleKey, seal


def build(snapshot: Snapshot, key: RiddleKey, data: Mapping[str, Any]) -> Riddle:
    """The riddle that `key` stands for, given its concept's material."""
    built = riddle_kind(key.kind).build(data, key.recipe, key.difficulty, key.choices)
    return replace(built, id=seal(key, snapshot.database.secret), collection=snapshot.name)


class _Roster:
    """The concepts that have material of one kind, sorted by what they offer at one difficulty."""

    def __init__(self, snapshot: Snapshot, kind: Kind, difficulty: Difficulty) -> None:
        self._snapshot, self._key = snapshot, (kind, difficulty)

    def able(self) -> tuple[list[RosterEntry], list[RosterEntry]]:
        """Those with a strong riddle, and those with only a weak one."""

        def read() -> tuple[list[RosterEntry], list[RosterEntry]]:
            entries = self._snapshot.roster(*self._key)
            return [e for e in entries if not e.is_weak], [e for e in entries if e.is_weak]

        return self._snapshot.remember(("able", *self._key), read)

    def unable(self) -> list[RosterEntry]:
        """Most of a large collection, and most requests never need them."""
        read = partial(self._snapshot.roster, *self._key, able=False)
        return self._snapshot.remember(("unable", *self._key), read)

    def named(self, name: str) -> list[RosterEntry]:
        return self._snapshot.remember(("named", *self._key), self._by_name).get(fold(name), [])

    def _by_name(self) -> dict[str, list[RosterEntry]]:
        by_name: dict[str, list[RosterEntry]] = {}
        for entry in sorted(chain(*self.able(), self.unable())):
            by_name.setdefault(fold(entry.name), []).append(entry)
        return by_name


@dataclass
class Dealer:
    snapshot: Snapshot
    kind: Kind
    request: Request
    seed: int
    seen: set[RiddleKey]
    choices: int | None
    _skipped: list[Skipped] = field(default_factory=list)

    def deal(self, names: Sequence[str] | None, count: int | None) -> RiddleBatch:
        """Every concept gets one riddle before any gets a second."""
        roster = _Roster(self.snapshot, self.kind, self.request.difficulty)
        if names is None:
            rng, (strong, weak) = Random(self.seed), roster.able()
            order = chain(_shuffled(strong, rng), _shuffled(weak, rng))
            dealt, streams = self._first_round(order, count or len(strong) + len(weak))
            unable = roster.unable() if count is None or len(dealt) < count else []
        else:
            entries = self._named(roster, names)
            order = (entry for entry in entries if not entry.obstacle)
            dealt, streams = self._first_round(order, count or len(entries))
            unable = [entry for entry in entries if entry.obstacle]
        self._skipped += [Skipped(entry.name, entry.obstacle or "") for entry in unable]
        while count and len(dealt) < count and streams:
            if another := next(streams[0], None):
                dealt.append(another)
                streams.rotate(-1)
            else:
                streams.popleft()
        requested = count or len(dealt) + len(self._skipped)
        return RiddleBatch(requested, tuple(dealt), tuple(self._skipped))

    def _first_round(
        self, order: Iterator[RosterEntry], wanted: int
    ) -> tuple[list[Riddle], deque[Iterator[Riddle]]]:
        dealt: list[Riddle] = []
        streams: deque[Iterator[Riddle]] = deque()
        while len(dealt) < wanted:
            # Each concept that fails makes the next read larger, so that few are ever needed.
            entries = list(islice(order, wanted - len(dealt) + 2 * len(self._skipped)))
            if not entries:
                break
            materials = self.snapshot.materials(self.kind, [e.concept_id for e in entries])
            for entry in entries:
                stream = self._stream(entry, materials[entry.concept_id])
                if len(dealt) < wanted and (first := next(stream, None)):
                    dealt.append(first)
                    streams.append(stream)
        return dealt, streams

    def _stream(self, entry: RosterEntry, data: Mapping[str, Any]) -> Iterator[Riddle]:
        """A concept's riddles. They depend on the seed and the concept, not on the batch."""
        rng = Random(f"{self.seed} {entry.concept_id}")
        place = (self.snapshot.id, entry.concept_id, self.kind, self.request.difficulty)
        reason: str | None = "every riddle that it has was excluded"
        try:
            for recipe in riddle_kind(self.kind).recipes(data, self.request, rng):
                if RiddleKey(*place, recipe) not in self.seen:
                    reason = None
                    yield build(self.snapshot, RiddleKey(*place, recipe, self.choices), data)
        except NoRiddle as obstacle:
            reason = reason and str(obstacle)
        if reason:
            self._skipped.append(Skipped(entry.name, reason))

    def _named(self, roster: _Roster, names: Sequence[str]) -> list[RosterEntry]:
        unknown = [name for name in names if not roster.named(name)]
        found = find_concepts(self.snapshot, unknown) if unknown else {}
        entries = []
        for name in names:
            entries += roster.named(name)
            for concept in found.get(name, ()):
                own = [e for e in roster.named(concept.name) if e.concept_id == concept.id]
                entries += own or [RosterEntry("", concept.name, f"it has no {self.kind} riddles")]
            if found.get(name) == []:
                entries.append(RosterEntry("", name, "the collection has no such concept"))
        return list(dict.fromkeys(entries))


def _shuffled(entries: Sequence[RosterEntry], rng: Random) -> Iterator[RosterEntry]:
    """A Fisher-Yates shuffle that costs only as much as is taken from it."""
    moved: dict[int, int] = {}
    for position in range(len(entries)):
        pick = rng.randrange(position, len(entries))
        yield entries[moved.get(pick, pick)]
        moved[pick] = moved.get(position, position)
