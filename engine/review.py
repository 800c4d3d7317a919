"""Reviewing a quiz's riddles. Each function returns the next version, or raises `Conflict`."""

from collections.abc import Sequence
from dataclasses import replace

from ..errors import BadRequest, LimitExceeded, NotFound, RiddleStale
from ..graph import quiz_store
from ..graph.quizzes import Quiz, QuizItem, Review
from ..graph.riddles import Riddle
from ..graph.store import Store
from . import ask
from .edits import edited, problems_of
from .quizzes import MAX_RIDDLES, new_item


def decide(store: Store, quiz: Quiz, item_ids: Sequence[str], review: Review | str) -> Quiz:
    """Approve or reject riddles, or take a decision back."""
    review = ask.member(Review, review)
    return _save(store, quiz, [replace(find_item(quiz, id), review=review) for id in item_ids])


def swap(store: Store, quiz: Quiz, item_id: str, *, same_concept: bool | None = None) -> Quiz:
    """Reject a riddle, and put one that the quiz has never had in its place.

    By default it is on the same concept if the quiz was made for named concepts, and otherwise on
    one that the quiz lacks, while there is one.
    """
    item = find_item(quiz, item_id)
    if len(quiz.items) >= 2 * MAX_RIDDLES:
        raise LimitExceeded(f"A quiz remembers at most {2 * MAX_RIDDLES:,} riddles.")
    fresh = new_item(_replacement(store, quiz, item.riddle, same_concept))
    items = [fresh if other is item else other for other in quiz.items]
    items.append(replace(item, review=Review.REJECTED))
    quiz = quiz_store.save(store.database, replace(quiz, items=tuple(items)), quiz.items)
    quiz_store.draw_solutions(store.database, quiz, [fresh])
    return quiz


def reorder(store: Store, quiz: Quiz, item_ids: Sequence[str]) -> Quiz:
    """Put these riddles first, in this order. The rest follow in the order that they had."""
    named = set(item_ids)
    if len(named) < len(item_ids):
        raise BadRequest("The new order names a riddle twice.")
    items = [find_item(quiz, id) for id in item_ids]
    items += [item for item in quiz.items if item.id not in named]
    return quiz_store.save(store.database, replace(quiz, items=tuple(items)), quiz.items)


def edit(
    store: Store,
    quiz: Quiz,
    item_id: str,
    *,
    clues: Sequence[str] | None = None,
    choices: Sequence[str] | None = None,
    hints: Sequence[str] | None = None,
) -> Quiz:
    """Reword a riddle, and check it again: see its `problems`. An approval is taken back.

    Each list is given whole, and an empty text drops its entry. `clues` has one for each clue.
    """
    item = find_item(quiz, item_id)
    riddle = edited(item.riddle, clues, choices, hints)
    if riddle == item.riddle:
        return quiz
    problems = problems_of(store, riddle, item.generated)
    review = Review.PENDING if item.review == Review.APPROVED else item.review
    return _save(store, quiz, [replace(item, riddle=riddle, review=review, edit_problems=problems)])


def restore(store: Store, quiz: Quiz, item_id: str) -> Quiz:
    """Drop a riddle's edits and decision, and take it as its source gives it now."""
    item = find_item(quiz, item_id)
    riddle = ask.riddle(store, item.generated.id)
    if riddle is None:
        raise RiddleStale("This riddle was made in another graph. Swap it for a new one.")
    return _save(store, quiz, [replace(new_item(riddle), id=item.id, tally=item.tally)])


def find_item(quiz: Quiz, item_id: str) -> QuizItem:
    for item in quiz.items:
        if item.id == item_id:
            return item
    raise NotFound(f"The quiz {quiz.name!r} has no riddle with the id {item_id!r}.")


def _save(store: Store, quiz: Quiz, changed: Sequence[QuizItem]) -> Quiz:
    by_id = {item.id: item for item in changed}
    items = tuple(by_id.get(item.id, item) for item in quiz.items)
    return quiz_store.save(store.database, replace(quiz, items=items), quiz.items)


def _replacement(store: Store, quiz: Quiz, old: Riddle, same_concept: bool | None) -> Riddle:
    request = {**quiz.request, "exclude": [item.generated.id for item in quiz.items]}
    if same_concept is False or (same_concept is None and not request["concepts"]):
        used = {item.riddle.concept_key for item in quiz.items}
        # Each concept gets a riddle before any gets a second, so this many reach an unused one.
        anywhere = request | {"concepts": None, "count": len(used) + 1}
        for riddle in ask.riddles(store, quiz.collection, **anywhere).riddles:
            if riddle.concept_key not in used:
                return riddle
    if same_concept is not False:
        again = request | {"concepts": [old.concept_key], "count": 1}
        for riddle in ask.riddles(store, quiz.collection, **again).riddles:
            return riddle
    wanted = "on another concept" if same_concept is False else f"on {old.concept}"
    raise NotFound(f"There is no other riddle {wanted}. Edit this one, or reject it.")
