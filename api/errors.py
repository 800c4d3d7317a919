"""Gives every GraphQL error a stable code, and keeps the unexpected ones' details in the log."""

import logging
import re
from typing import Any

from graphql import GraphQLError

from ..errors import (
    BadRequest,
    CollectionNotFound,
    DatabaseUnavailable,
    LimitExceeded,
    RiddlegraphError,
)

# The parser and the limiters raise plain GraphQL errors, so only the wording tells them apart.
_PAST_A_LIMIT = re.compile(
    r"maximum operation depth|aliases found|introspection depth|(Parsing|Validation) aborted"
)
_FOR_STRANGERS = {
    CollectionNotFound: "There is no such collection.",
    DatabaseUnavailable: "The database is not answering. Try again in a moment.",
}
"""The editor's messages name the other collections, and Neo4j's address."""


def formatted(error: GraphQLError, *, for_editor: bool) -> dict[str, Any]:
    cause = error.original_error
    message = error.message
    if isinstance(cause, RiddlegraphError):
        code = cause.code
        if isinstance(cause, DatabaseUnavailable):
            logging.getLogger(__name__).warning("%s failed: %s", error.path, cause)
        message = message if for_editor else _FOR_STRANGERS.get(type(cause), message)
    elif error.path is None:
        code = (LimitExceeded if _PAST_A_LIMIT.search(message) else BadRequest).code
    else:
        logging.getLogger(__name__).error("%s failed", error.path, exc_info=cause or error)
        code, message = "INTERNAL", "Something went wrong. The server's log says what."
    return {**error.formatted, "message": message, "extensions": {"code": code}}
