"""Concept attainment lessons."""

from random import Random

from ..errors import BadRequest, NotFound
from ..generation.concept.lessons import lesson_of
from ..generation.concept.profile import LEVELS, Profile
from ..generation.kind import NoRiddle
from ..graph.lessons import Lesson
from ..graph.riddles import Kind, ReadingLevel
from ..graph.snapshot import Snapshot
from ..graph.store import Store
from .ask import member, prepared_kind
from .concepts import find_concepts


def lesson(
    store: Store,
    collection: str,
    concept: str,
    *,
    seed: int | None = None,
    reading_level: ReadingLevel | str = ReadingLevel.GENERAL,
) -> Lesson:
    """Yes and no examples of a concept to study, then unseen statements to sort, with reasons."""
    level = LEVELS.index(member(ReadingLevel, reading_level))

    def read(snapshot: Snapshot) -> Profile:
        found = find_concepts(snapshot, [concept])[concept]
        if len(found) > 1:
            keys = ", ".join(each.key for each in found)
            raise BadRequest(f"Several concepts are called {concept!r}. Give a key: {keys}.")
        kind = prepared_kind(snapshot, Kind.CONCEPT)
        for data in snapshot.materials(kind, [each.id for each in found]).values():
            return Profile.load(data)
        raise NotFound(f"{collection!r} has no concept {concept!r} to give a lesson on.")

    profile = store.reading(collection, read)
    try:
        return lesson_of(profile, level, Random(seed))
    except NoRiddle as reason:
        raise BadRequest(f"There is no lesson on {profile.name}: {reason}.") from None
