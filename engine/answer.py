"""Answering riddles: judging a player's guess, and solving a riddle that someone typed."""

from ..errors import BadRequest, CollectionNotFound, LimitExceeded
from ..generation.guesses import Names, is_right
from ..generation.kind import riddle_kind
from ..graph.riddles import Kind, Riddle, Solution
from ..graph.store import Store
from .ask import prepared_kind

MAX_GUESS_LENGTH = 500
MAX_RIDDLE_LENGTH = 5_000
MAX_SOLUTIONS = 100


def guess(store: Store, riddle: Riddle, text: str) -> bool:
    """Whether `text` names a solution. Case, articles, plurals, aliases and a typo are forgiven."""
    if len(text) > MAX_GUESS_LENGTH:
        raise LimitExceeded(f"A guess has at most {MAX_GUESS_LENGTH} characters.")
    try:
        names = store.reading(
            riddle.collection,
            lambda view: view.remember("names", lambda: Names(view.concepts().values())),
        )
    except CollectionNotFound:
        # A quiz's riddles outlive their collection.
        names = Names(())
    return is_right(text, riddle, names)


def solve(
    store: Store, collection: str, text: str, *, kind: Kind | str | None = None, limit: int = 10
) -> list[Solution]:
    """The likeliest answers to a riddle that anyone wrote, best first."""
    if not text.strip():
        raise BadRequest("The riddle to solve is empty.")
    if len(text) > MAX_RIDDLE_LENGTH:
        raise LimitExceeded(f"A riddle to solve has at most {MAX_RIDDLE_LENGTH:,} characters.")
    if not 1 <= limit <= MAX_SOLUTIONS:
        raise BadRequest(f"The limit is 1 to {MAX_SOLUTIONS}, not {limit}.")
    return store.reading(
        collection, lambda view: riddle_kind(prepared_kind(view, kind)).solve(view, text, limit)
    )
