"""What a quiz's player may learn once a riddle is over, without spoiling those that are not."""

from contextlib import suppress
from dataclasses import dataclass, replace

from ..errors import BadRequest, CollectionNotFound, NotFound, Unauthorized
from ..generation.kind import riddle_kind
from ..graph.lessons import Lesson
from ..graph.quizzes import Quiz
from ..graph.riddles import Kind, ReadingLevel, Riddle
from ..graph.store import Store
from .characters import Anatomy, anatomies
from .exhibits import Exhibit, exhibit, related_exhibits
from .lesson import lesson
from .play import Outcome, Play, open_quiz


@dataclass(frozen=True)
class NextExhibit:
    title: str
    number: str | None
    shared: tuple[str, ...]
    riddle: str | None
    """The id of its riddle in the same quiz, an open one first."""


@dataclass(frozen=True)
class FollowUp:
    lesson: Lesson | None = None
    character: Anatomy | None = None
    exhibit: Exhibit | None = None
    """Without its description, which holds the answers to its other riddles."""
    related: tuple[NextExhibit, ...] = ()


def follow_up(store: Store, play: Play, riddle_id: str) -> FollowUp:
    """A character's parts, an exhibit's neighbours or, once the whole quiz is over, a lesson."""
    quiz, turns = open_quiz(store, play)
    unfinished = [turn.riddle for turn in turns if turn.attempt.outcome == Outcome.OPEN]
    finished = [turn.riddle for turn in turns if turn.attempt.outcome != Outcome.OPEN]
    riddle = next((riddle for riddle in finished if riddle.id == riddle_id), None)
    if riddle is None:
        raise Unauthorized("Solve this riddle first, or give up.")
    # The quiz outlives its concepts, and not every concept has a lesson.
    with suppress(CollectionNotFound, NotFound, BadRequest):
        if riddle.kind == Kind.CHARACTER:
            return FollowUp(character=anatomies(store, quiz.collection, [riddle.answer])[0])
        if riddle.kind == Kind.CLOZE:
            return _gallery(store, riddle, unfinished, finished)
        # A lesson's "no" examples are other concepts' clues, with their names.
        if has_lessons(quiz) and not unfinished:
            level = quiz.request.get("reading_level", ReadingLevel.GENERAL)
            return FollowUp(
                lesson(store, quiz.collection, riddle.concept_key, seed=0, reading_level=level)
            )
    return FollowUp()


def has_lessons(quiz: Quiz) -> bool:
    """No one has reviewed a lesson's statements, so a quiz of approved riddles offers none."""
    return quiz.request["kind"] == Kind.CONCEPT and not quiz.approved_only


def _gallery(
    store: Store, riddle: Riddle, unfinished: list[Riddle], finished: list[Riddle]
) -> FollowUp:
    def spoils(term: str) -> bool:
        return any(riddle_kind(Kind.CLOZE).gives_away(term, other) for other in unfinished)

    riddle_ids = {other.concept_key: other.id for other in reversed(unfinished + finished)}
    related = tuple(
        NextExhibit(
            near.exhibit.title,
            near.exhibit.number,
            tuple(term for term in near.shared if not spoils(term)),
            riddle_ids.get(near.exhibit.key),
        )
        for near in related_exhibits(store, riddle.collection, riddle.concept_key)
    )
    own = exhibit(store, riddle.collection, riddle.concept_key)
    return FollowUp(exhibit=replace(own, description="", details={}), related=related)
