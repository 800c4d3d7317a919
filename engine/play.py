"""Playing: hints one at a time, guesses, and a score. The server keeps nothing of a player.

A play's progress travels in a signed token, so that any worker can take its next turn.
"""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from hashlib import sha256
from typing import NamedTuple

from itsdangerous import BadData, URLSafeSerializer

from ..errors import BadRequest, NotFound
from ..graph import quiz_store
from ..graph.nouns import digest
from ..graph.quizzes import Flag, Quiz, QuizItem, Review, Tally
from ..graph.riddles import Riddle
from ..graph.store import Store
from . import answer, ask
from .quizzes import MAX_RIDDLES, against_sources

FULL_POINTS = 10
_HINT_COST = 2
_WRONG_GUESS_COST = 3


class Outcome(StrEnum):
    OPEN = "open"
    SOLVED = "solved"
    GIVEN_UP = "given_up"


class Attempt(NamedTuple):
    """How far one player is with one riddle."""

    outcome: Outcome = Outcome.OPEN
    hints_taken: int = 0
    wrong_guesses: int = 0

    @property
    def points(self) -> int:
        cost = _HINT_COST * self.hints_taken + _WRONG_GUESS_COST * self.wrong_guesses
        return max(1, FULL_POINTS - cost) if self.outcome == Outcome.SOLVED else 0


@dataclass(frozen=True)
class Play:
    """One player's progress: through the quiz at `link`, or through any riddles if it is None."""

    link: str | None = None
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    attempts: Mapping[str, Attempt] = field(default_factory=dict)

    @property
    def score(self) -> int:
        return sum(attempt.points for attempt in self.attempts.values())

    def attempt(self, riddle_id: str) -> Attempt:
        return self.attempts.get(digest(riddle_id), Attempt())

    def after(self, riddle_id: str, attempt: Attempt) -> "Play":
        attempts = {**self.attempts, digest(riddle_id): attempt}
        return replace(self, attempts=dict(list(attempts.items())[-MAX_RIDDLES:]))


@dataclass(frozen=True)
class Turn:
    """A riddle as it stands in a play. The caller decides how much of it a player may see."""

    play: Play
    riddle: Riddle
    """In a quiz, its id is the item's."""
    correct: bool | None = None
    """The verdict, if this turn was a guess."""

    @property
    def attempt(self) -> Attempt:
        return self.play.attempt(self.riddle.id)


def write_token(store: Store, play: Play) -> str:
    return _signer(store.database.secret).dumps([play.link, play.id, play.attempts])


def read_token(store: Store, token: str) -> Play:
    secret = store.database.secret
    try:
        link, id, attempts = _signer(secret).loads(token)
    except BadData:
        if store.database.reread_secret() != secret:
            return read_token(store, token)
        raise BadRequest("This play token was not issued here. Start again without one.") from None
    return Play(link, id, {key: Attempt(Outcome(a[0]), *a[1:]) for key, a in attempts.items()})


def playable(quiz: Quiz) -> list[QuizItem]:
    """What players get. An edit that gives the answer away waits for an editor's approval."""
    return [
        item
        for item in quiz.items
        if item.review == Review.APPROVED
        or (
            item.review == Review.PENDING
            and not quiz.approved_only
            and all(problem.flag != Flag.LEAKS_ANSWER for problem in item.problems)
        )
    ]


def open_quiz(store: Store, play: Play) -> tuple[Quiz, list[Turn]]:
    """The published quiz that is being played, and where the player is with each riddle."""
    quiz = _published(store, play.link or "")
    return quiz, [Turn(play, replace(item.riddle, id=item.id)) for item in playable(quiz)]


def take_hint(store: Store, play: Play, riddle_id: str) -> Turn:
    """Take the next hint, if there is one and the riddle is still open."""
    quiz, turn = _find(store, play, riddle_id)
    taken = turn.attempt.hints_taken
    if taken >= len(turn.riddle.hints):
        return turn
    return _advance(store, quiz, turn, Tally(hints_taken=1))


def make_guess(store: Store, play: Play, riddle_id: str, text: str) -> Turn:
    """Judge a guess. A wrong one costs points, and leaves the riddle open."""
    if not text.strip():
        raise BadRequest("The guess is empty.")
    quiz, turn = _find(store, play, riddle_id)
    correct = answer.guess(store, turn.riddle, text)
    first_try = int(not turn.attempt.wrong_guesses)
    step = Tally(solved=1, first_try=first_try) if correct else Tally(wrong_guesses=1)
    return _advance(store, quiz, replace(turn, correct=correct), step)


def give_up(store: Store, play: Play, riddle_id: str) -> Turn:
    return _advance(store, *_find(store, play, riddle_id), Tally(given_up=1))


def _signer(secret: bytes) -> URLSafeSerializer:
    return URLSafeSerializer(secret, "play", signer_kwargs={"digest_method": sha256})


def _published(store: Store, link: str, item_id: str | None = None) -> Quiz:
    quiz = quiz_store.by_link(store.database, link, item_id)
    if quiz is None:
        raise NotFound("No quiz is published at this link. Ask for a new one.")
    return against_sources(store, quiz)


def _find(store: Store, play: Play, riddle_id: str) -> tuple[Quiz | None, Turn]:
    if play.link is None:
        if riddle := ask.riddle(store, riddle_id):
            return None, Turn(play, riddle)
    else:
        quiz = _published(store, play.link, riddle_id)
        for item in playable(quiz):
            return quiz, Turn(play, replace(item.riddle, id=item.id))
    raise NotFound("There is no such riddle to play.")


def _advance(store: Store, quiz: Quiz | None, turn: Turn, step: Tally) -> Turn:
    before = turn.attempt
    if before.outcome != Outcome.OPEN:
        return turn
    if quiz:
        quiz_store.add_to_tally(store.database, quiz, turn.riddle.id, step)
    attempt = Attempt(
        Outcome.SOLVED if step.solved else Outcome.GIVEN_UP if step.given_up else Outcome.OPEN,
        before.hints_taken + step.hints_taken,
        before.wrong_guesses + step.wrong_guesses,
    )
    return replace(turn, play=turn.play.after(turn.riddle.id, attempt))
