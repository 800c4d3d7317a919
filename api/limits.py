"""What one request, and one player, may ask. docs/limits.md lists these."""

from collections.abc import Iterator

import limits
from graphql import FieldNode, GraphQLError, ValidationRule, is_introspection_type
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from strawberry.extensions import (
    AddValidationRules,
    MaxAliasesLimiter,
    MaxTokensLimiter,
    ParserCache,
    QueryDepthLimiter,
    SchemaExtension,
    ValidationCache,
)

from ..errors import LimitExceeded, RateLimited
from ..graph.nouns import digest

MAX_BODY_BYTES = 1_000_000
MAX_UPLOAD_BYTES = 500_000_000
MAX_QUERY_LENGTH = 50_000
MAX_TOKENS = 1_000
MAX_DEPTH = 10
MAX_ALIASES = 30
MAX_SECONDS = 60
MAX_LIST_ARGUMENT = 5_000

EDITOR_RIDDLES, PUBLIC_RIDDLES = 1_000, 100
EDITOR_BUDGET, PLAYER_BUDGET = 100_000, 10_000
"""The objects that one request may read. Without it, nested lists would multiply."""
RIDDLE_COST = 10

TURNS_PER_PLAY = limits.parse("300/minute")
GUESSES_PER_RIDDLE = limits.parse("15/minute")
TOKENLESS_GUESSES_PER_RIDDLE = limits.parse("300/minute")  # A class shares one address.
PLAYS_PER_ADDRESS = limits.parse("300/minute")


class _QueryLength(SchemaExtension):
    """Keeps the parser's cache small: one token can be a long string."""

    def on_operation(self) -> Iterator[None]:
        if len(self.execution_context.query or "") > MAX_QUERY_LENGTH:
            raise LimitExceeded(f"A query has at most {MAX_QUERY_LENGTH:,} characters.")
        yield


class _NoAliasedIntrospection(ValidationRule):
    """Introspection has no resolvers of ours to count it, so aliases would multiply it freely."""

    def enter_field(self, node: FieldNode, *_: object) -> None:
        parent = self.context.get_parent_type()
        if node.alias and (
            node.name.value == "__schema" or (parent and is_introspection_type(parent))
        ):
            refusal = LimitExceeded("Introspection takes no aliases.")
            self.report_error(GraphQLError(str(refusal), node, original_error=refusal))


# Made once: a new limiter is a new rule class, with which the validation cache would always miss.
_RULES = [
    _NoAliasedIntrospection,
    *QueryDepthLimiter(MAX_DEPTH).validation_rules,
    *MaxAliasesLimiter(MAX_ALIASES).validation_rules,
]

EXTENSIONS = [
    _QueryLength,
    lambda: MaxTokensLimiter(MAX_TOKENS),
    lambda: AddValidationRules(_RULES),
    ParserCache,
    ValidationCache,
]


class Rates:
    """Counts in one worker's memory, which forgets each address after a minute.

    A class shares one address, so turns are counted for each play, and only the start of a play for
    each address. No pupil's guessing can then stop another's.
    """

    def __init__(self) -> None:
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def count_play(self, address: str) -> None:
        self._count(PLAYS_PER_ADDRESS, "new plays from this network", address)

    def count_guess(self, riddle_id: str, play_id: str | None, address: str) -> None:
        """Guesses outside any play are counted by address, or dropping the token would be free."""
        rate = GUESSES_PER_RIDDLE if play_id else TOKENLESS_GUESSES_PER_RIDDLE
        self._count(rate, "guesses at this riddle", digest(riddle_id, play_id or address))

    def count_turn(self, play_id: str) -> None:
        self._count(TURNS_PER_PLAY, "turns", play_id)

    def _count(self, rate: limits.RateLimitItem, what: str, key: str) -> None:
        if not self._limiter.hit(rate, what, key):
            raise RateLimited(f"Too many {what}. Wait a minute, then try again.")
