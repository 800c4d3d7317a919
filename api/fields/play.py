"""Playing: the only fields that a caller without the token can reach, besides public riddles."""

from typing import Annotated, Self

import strawberry

from ...engine import follow_up as after
from ...engine import play as engine
from ...engine.play import FULL_POINTS, Outcome
from ...errors import BadRequest
from .. import limits
from ..caller import Caller, Info
from .declare import argument, describe_enum, field, object_type, resolver
from .learning import FollowUp
from .riddles import Riddle

describe_enum(
    Outcome,
    "Where a player stands with a riddle.",
    OPEN="Neither solved nor given up.",
    SOLVED="Guessed right.",
    GIVEN_UP="The player asked for the answer.",
)


@object_type
class Attempt:
    """One player's progress with one riddle."""

    riddle: Riddle = field("With its answer and sources, once it is solved or given up.")
    outcome: Outcome = field("Where the player stands.")
    hints: list[str] = field("The hints taken so far, in order.")
    wrong_guesses: int = field("How many guesses were wrong.")
    points: int = field("10 if solved, less 2 a hint and 3 a wrong guess, but at least 1.")

    @classmethod
    def of(cls, turn: engine.Turn) -> Self:
        attempt = turn.attempt
        return cls(
            riddle=Riddle.of(turn.riddle, revealed=attempt.outcome != Outcome.OPEN),
            outcome=attempt.outcome,
            hints=list(turn.riddle.hints[: attempt.hints_taken]),
            wrong_guesses=attempt.wrong_guesses,
            points=attempt.points,
        )


@object_type
class Play:
    """A published quiz, as one player has it."""

    title: str = field("The quiz's name.")
    attempts: list[Attempt] = field("Its riddles, in order.")
    score: int = field("The points so far.")
    max_score: int = field("The points for solving every riddle at once.")
    has_lessons: bool = field("Whether `followUp` offers lessons when the quiz is over.")
    token: str = field("Pass it to the next turn. It carries the progress.")


@object_type
class Turn:
    """The result of a hint, a guess or giving up."""

    correct: bool | None = field("Whether the guess was right. Null for other turns.")
    attempt: Attempt = field("The riddle as it now stands.")
    score: int = field("The points so far, over every riddle in this play.")
    token: str = field("Pass it to the next turn, in place of the last.")

    @classmethod
    def of(cls, caller: Caller, turn: engine.Turn) -> Self:
        token = engine.write_token(caller.store, turn.play)
        return cls(
            correct=turn.correct, attempt=Attempt.of(turn), score=turn.play.score, token=token
        )


RiddleId = Annotated[strawberry.ID, argument("The riddle's id.")]
Token = Annotated[
    str | None,
    argument("The last token of this play. Without one, a new play begins, outside any quiz."),
]


async def _resume(caller: Caller, token: str | None, link: str | None = None) -> engine.Play:
    """The play that a token carries, or a new one."""
    play = engine.Play(link) if token is None else await caller.run(engine.read_token, token)
    if play.link is None:
        caller.must_be_welcome()
    if token is None and not caller.is_editor:
        caller.rates.count_play(caller.address)
    return play


async def _next_turn(caller: Caller, token: str | None) -> engine.Play:
    play = await _resume(caller, token)
    if not caller.is_editor:
        caller.rates.count_turn(play.id)
    return play


@object_type
class PlayQueries:
    @resolver()
    async def play(
        self,
        info: Info,
        link: Annotated[str, argument("The last part of a published quiz's address.")],
        token: Annotated[str | None, argument("A play's last token, to go on with it.")] = None,
    ) -> Play:
        """Begin a published quiz, or go on with it. Open to anyone who has its link."""
        caller = info.context
        play = await _resume(caller, token, link)
        if play.link != link:
            raise BadRequest("This play token belongs to another quiz. Start again without one.")
        quiz, turns = await caller.run(engine.open_quiz, play)
        caller.spend(limits.RIDDLE_COST * len(turns) // 2)
        attempts = [Attempt.of(turn) for turn in turns]
        return Play(
            title=quiz.name,
            attempts=attempts,
            score=sum(attempt.points for attempt in attempts),
            has_lessons=after.has_lessons(quiz),
            max_score=FULL_POINTS * len(turns),
            token=engine.write_token(caller.store, play),
        )

    @resolver(FollowUp)
    async def follow_up(
        self,
        info: Info,
        riddle: RiddleId,
        token: Annotated[str, argument("The last token of a published quiz's play.")],
    ) -> after.FollowUp:
        """More on a quiz's riddle. Open to a player who has solved it or given up."""
        caller = info.context
        return await caller.run(after.follow_up, await _next_turn(caller, token), riddle)


@object_type
class PlayMutations:
    @resolver()
    async def hint(self, info: Info, riddle: RiddleId, token: Token = None) -> Turn:
        """Take the next hint: the last of `attempt.hints`. When none is left, nothing changes."""
        caller = info.context
        play = await _next_turn(caller, token)
        return Turn.of(caller, await caller.run(engine.take_hint, play, riddle))

    @resolver()
    async def guess(
        self,
        info: Info,
        riddle: RiddleId,
        text: Annotated[str, argument("What the player typed or chose.")],
        token: Token = None,
    ) -> Turn:
        """Judge a guess. Case, articles, plurals, aliases and a small typo are forgiven, but never
        another concept. A wrong guess leaves the riddle open."""
        caller = info.context
        play = await _next_turn(caller, token)
        if not caller.is_editor:
            caller.rates.count_guess(riddle, play.id if token else None, caller.address)
        return Turn.of(caller, await caller.run(engine.make_guess, play, riddle, text))

    @resolver()
    async def give_up(self, info: Info, riddle: RiddleId, token: Token = None) -> Turn:
        """End a riddle with no points, and learn its answer."""
        caller = info.context
        play = await _next_turn(caller, token)
        return Turn.of(caller, await caller.run(engine.give_up, play, riddle))
