"""Calls an outside service politely: says who asks, waits when told to, and gives up in time."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from email.message import Message
from email.utils import parsedate_to_datetime
from http.client import HTTPException
from importlib.metadata import version
from time import sleep
from typing import IO, Any, TypeVar
from urllib.error import HTTPError
from urllib.parse import urlsplit

import orjson
import tenacity

from .. import progress
from ..errors import BadInput, BadRequest, DownloadFailed, LimitExceeded
from ..graph.nouns import digest

TIMEOUT_SECONDS = 130  # DBpedia itself stops a query after 120.
MAX_ATTEMPTS = 6
FIRST_WAIT_SECONDS = 0.5
MAX_WAIT_SECONDS = 120
MAX_REPLY_BYTES = 128 * 2**20
MAX_MEMBERS = 50_000
"""The most pages that one class or category may bring. Past it, a dump is the right source."""

Reply = TypeVar("Reply")


class Busy(Exception):
    """The service asks to be called again, after `seconds` if it says when."""

    def __init__(self, reason: str, headers: Message | None = None) -> None:
        super().__init__(reason)
        self.seconds = _retry_after(headers.get("Retry-After", "") if headers else "")


def user_agent(contact: str | None) -> str:
    """Wikimedia limits by contact, so the project's own would put all users on one count."""
    if contact and not (contact.isascii() and contact.isprintable()):
        raise BadRequest("--contact must be an e-mail or web address, in ASCII.")
    return f"riddlegraph/{version('riddlegraph')}" + (f" ({contact})" if contact else "")


def call(address: str, request: Callable[[], Reply]) -> Reply:
    """What `request` returns, tried again while the service at `address` is busy or unreachable."""
    if not address.startswith(("http://", "https://")):
        raise BadRequest(
            f"{address!r} is not a web address. It must start with http:// or https://."
        )
    backoff = tenacity.wait_exponential(multiplier=FIRST_WAIT_SECONDS)

    def wait(state: tenacity.RetryCallState) -> float:
        busy: Any = state.outcome and state.outcome.exception()
        if busy.seconds > MAX_WAIT_SECONDS:
            raise DownloadFailed(f"{address} asks for a wait of {busy.seconds:.0f} s. Try then.")
        progress.report(f"Waiting for {urlsplit(address).netloc}: {busy}")
        return max(busy.seconds, backoff(state))

    retrying = tenacity.Retrying(
        retry=tenacity.retry_if_exception_type(Busy),
        wait=wait,
        sleep=sleep,
        stop=tenacity.stop_after_attempt(MAX_ATTEMPTS),
        reraise=True,
    )
    try:
        return retrying(_attempt, address, request)
    except Busy as busy:
        raise DownloadFailed(
            f"{address} did not answer in {MAX_ATTEMPTS} tries: {busy}. Nothing was loaded."
        ) from busy


def read_json(response: IO[bytes], address: str) -> Any:
    with response:
        body = response.read(MAX_REPLY_BYTES + 1)
    if len(body) > MAX_REPLY_BYTES:
        raise LimitExceeded(f"{address} sent more than {MAX_REPLY_BYTES // 2**20} MB in one reply.")
    try:
        return orjson.loads(body)
    except orjson.JSONDecodeError as error:
        if body.lstrip().startswith(b"{"):
            raise Busy("its reply was cut short") from error
        raise BadInput(f"{address} did not answer with JSON. Is it the API's address?") from error


def query_name(address: str, kind: str, names: Sequence[str]) -> str:
    """What an input that is fetched is known by. A long list is shortened, and stays distinct."""
    listed = ", ".join(names)
    return f"{address} {kind}: " + (
        listed if len(listed) < 200 else f"{listed[:150]}... {digest(listed)}"
    )


def check_extent(depth: int, limit: int | None) -> None:
    if depth < 0 or (limit is not None and limit < 1):
        raise BadRequest("--depth must be 0 or more, and --limit 1 or more.")


def check_size(what: str, count: int) -> None:
    if count > MAX_MEMBERS:
        raise LimitExceeded(
            f"{what} has more than {MAX_MEMBERS:,} members. Take some with --limit, or load a dump."
        )


def _attempt(address: str, request: Callable[[], Reply]) -> Reply:
    try:
        return request()
    except HTTPError as error:
        with error:
            if error.code in (429, 502, 503, 504):
                raise Busy(f"HTTP {error.code}", error.headers) from error
            raise DownloadFailed(f"{address} answered HTTP {error.code} {error.reason}.") from error
    except (OSError, HTTPException) as error:
        raise Busy(str(getattr(error, "reason", error))) from error


def _retry_after(header: str) -> float:
    if header.isdigit():
        return int(header)
    try:
        return (parsedate_to_datetime(header) - datetime.now(UTC)).total_seconds()
    except (ValueError, TypeError):
        return 0
