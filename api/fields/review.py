"""Changing a quiz. Each mutation names the version that it changes, and gives the next."""

from collections.abc import Callable
from typing import Annotated, Any

import strawberry

from ...engine import quizzes, review
from ...graph import quizzes as nouns
from ...graph.quizzes import Review
from ..caller import Info
from .declare import argument, check_lists, object_type, resolver
from .quizzes import Quiz, QuizName, Version

ItemId = Annotated[strawberry.ID, argument("The id of one of the quiz's `items`.")]


async def _change(
    info: Info,
    name: str,
    version: int,
    change: Callable[..., nouns.Quiz],
    *args: Any,
    **kwargs: Any,
) -> Quiz:
    caller = info.context
    quiz = await caller.edit(quizzes.quiz_named, name, version)
    return Quiz.of(caller, await caller.edit(change, quiz, *args, **kwargs))


@object_type
class ReviewMutations:
    @resolver()
    async def review_riddles(
        self,
        info: Info,
        quiz: QuizName,
        version: Version,
        items: Annotated[list[strawberry.ID], argument("The ids of some of the quiz's `items`.")],
        decision: Annotated[Review, argument("`PENDING` takes a decision back.")],
    ) -> Quiz:
        """Approve or reject riddles."""
        check_lists(items=items)
        return await _change(info, quiz, version, review.decide, items, decision)

    @resolver()
    async def swap_riddle(
        self,
        info: Info,
        quiz: QuizName,
        version: Version,
        item: ItemId,
        same_concept: Annotated[
            bool | None,
            argument("By default, true only if the quiz was made for named concepts, or has all."),
        ] = None,
    ) -> Quiz:
        """Reject a riddle, and put one that the quiz has never had in its place."""
        return await _change(info, quiz, version, review.swap, item, same_concept=same_concept)

    @resolver()
    async def edit_riddle(
        self,
        info: Info,
        quiz: QuizName,
        version: Version,
        item: ItemId,
        clues: Annotated[
            list[str] | None, argument("A text for each clue, in order. An empty one drops it.")
        ] = None,
        choices: Annotated[list[str] | None, argument("All the choices, with the answer.")] = None,
        hints: Annotated[list[str] | None, argument("All the hints.")] = None,
    ) -> Quiz:
        """Reword a riddle. It is checked again, so see its `problems`, and loses its approval."""
        check_lists(clues=clues, choices=choices, hints=hints)
        return await _change(
            info, quiz, version, review.edit, item, clues=clues, choices=choices, hints=hints
        )

    @resolver()
    async def restore_riddle(
        self, info: Info, quiz: QuizName, version: Version, item: ItemId
    ) -> Quiz:
        """Drop a riddle's edits and decision, and take it as its source gives it now."""
        return await _change(info, quiz, version, review.restore, item)

    @resolver()
    async def reorder_quiz(
        self,
        info: Info,
        quiz: QuizName,
        version: Version,
        items: Annotated[list[strawberry.ID], argument("These come first. The rest follow.")],
    ) -> Quiz:
        """Put a quiz's riddles in another order."""
        check_lists(items=items)
        return await _change(info, quiz, version, review.reorder, items)

    @resolver()
    async def publish_quiz(
        self,
        info: Info,
        quiz: QuizName,
        version: Version,
        approved_only: Annotated[
            bool | None,
            argument("Hold back the undecided riddles. By default as before, or false."),
        ] = None,
    ) -> Quiz:
        """Open a quiz to anyone who has its link. Later changes reach players at once."""
        return await _change(info, quiz, version, quizzes.publish, approved_only=approved_only)

    @resolver()
    async def unpublish_quiz(self, info: Info, quiz: QuizName, version: Version) -> Quiz:
        """End a quiz's link for good. Publishing again gives another."""
        return await _change(info, quiz, version, quizzes.unpublish)
