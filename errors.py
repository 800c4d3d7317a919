"""Every failure that a user can act on. `code` is stable, and GraphQL reports it."""


class RiddlegraphError(Exception):
    """The root of the family. Its message names the cause and, where there is one, the fix."""

    code = "ERROR"


class BadInput(RiddlegraphError):
    """A file, or a service's reply, cannot be read as what it should be."""

    code = "BAD_INPUT"


class BadRequest(RiddlegraphError):
    """An argument is out of range or contradicts another."""

    code = "BAD_REQUEST"


class LimitExceeded(RiddlegraphError):
    """Input or a request is past one of the documented limits."""

    code = "LIMIT_EXCEEDED"


class CollectionNotFound(RiddlegraphError):
    """No collection has this name."""

    code = "COLLECTION_NOT_FOUND"


class NotFound(RiddlegraphError):
    """No concept, input, riddle or quiz has this name or id."""

    code = "NOT_FOUND"


class RiddleStale(RiddlegraphError):
    """The id was real, but the facts behind it have left the graph."""

    code = "RIDDLE_STALE"


class Conflict(RiddlegraphError):
    """Someone else changed, or is changing, the same thing."""

    code = "CONFLICT"


class Unauthorized(RiddlegraphError):
    """The caller lacks the editor's token."""

    code = "UNAUTHORIZED"


class RateLimited(RiddlegraphError):
    """The caller asked too often."""

    code = "RATE_LIMITED"


class DatabaseUnavailable(RiddlegraphError):
    """Neo4j cannot be started, reached or signed in to."""

    code = "DATABASE_UNAVAILABLE"


class FormatTooNew(RiddlegraphError):
    """A later release wrote this graph."""

    code = "FORMAT_TOO_NEW"


class DownloadFailed(RiddlegraphError):
    """A model, a program or an outside service cannot be fetched."""

    code = "DOWNLOAD_FAILED"
