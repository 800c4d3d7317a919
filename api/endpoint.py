"""GraphQL over HTTP: the token, the size of the body, and errors with codes."""

import hmac
from typing import Any

import orjson
from cross_web import HTTPException
from starlette.exceptions import HTTPException as FormError
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Message, Receive, Scope, Send
from strawberry.asgi import GraphQL
from strawberry.types import ExecutionResult

from ..engine import Store
from ..errors import BadRequest, LimitExceeded, RiddlegraphError, Unauthorized
from . import errors, limits
from .caller import Caller
from .options import ServerOptions
from .pages import page
from .schema import schema

_ERRORS_SHOWN = 20
_STATUS = {Unauthorized: 401, LimitExceeded: 413}


class Endpoint(GraphQL[Caller, None]):
    """The token travels in a header and never in a cookie, so no other site's page can use it."""

    def __init__(self, store: Store, options: ServerOptions) -> None:
        super().__init__(schema, multipart_uploads_enabled=True)
        self._store = store
        self._options = options
        self._rates = limits.Rates()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            response = await self._respond(Request(scope), receive)
        except HTTPException as error:
            response = _refusal(BadRequest(error.reason), error.status_code)
        except FormError as error:
            response = _refusal(BadRequest(error.detail), error.status_code)
        except RiddlegraphError as error:
            response = _refusal(error, _STATUS.get(type(error), 400))
        except ClientDisconnect:
            return
        response.headers["Cache-Control"] = "no-store"
        await response(scope, receive, send)

    async def _respond(self, head: Request, receive: Receive) -> Response:
        caller = head.state.caller = Caller(
            self._store,
            self._options,
            self._rates,
            is_editor=self._is_editor(head),
            address=head.client.host if head.client else "",
        )
        most = limits.MAX_BODY_BYTES
        # Any site can post a form, but not with the token's header.
        if "multipart/" in head.headers.get("content-type", "").lower():
            caller.must_be_editor("An upload")
            most = limits.MAX_UPLOAD_BYTES
        request = Request(head.scope, _bounded(head, receive, most))
        try:
            return await self.run(request, context=caller)
        finally:
            await request.close()

    def _is_editor(self, request: Request) -> bool:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            return False
        if not hmac.compare_digest(token.strip().encode("latin-1"), self._options.token.encode()):
            raise Unauthorized(
                "That is not the editor's token. Use the link that `riddlegraph serve` printed."
            )
        return True

    async def render_graphql_ide(self, request: Request) -> Response:
        return page("graphiql.html")

    async def process_result(self, request: Request, result: ExecutionResult) -> Any:
        if not result.errors:
            return {"data": result.data}
        for_editor = request.state.caller.is_editor
        shown = [errors.formatted(e, for_editor=for_editor) for e in result.errors[:_ERRORS_SHOWN]]
        return {"data": result.data, "errors": shown}

    def decode_json(self, data: str | bytes) -> object:
        decoded = orjson.loads(data)
        if not isinstance(decoded, dict):
            raise BadRequest("Send one JSON object, with a `query`.")
        return decoded

    def encode_json(self, data: object) -> bytes:
        return orjson.dumps(data)


def _bounded(head: Request, receive: Receive, most: int) -> Receive:
    """Refuses a long body by its declared length, or as it arrives if it declares none."""
    too_long = LimitExceeded(f"This request's body has at most {most:,} bytes.")
    if int(head.headers.get("content-length", 0)) > most:
        raise too_long
    received = 0

    async def counted() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > most:
            raise too_long
        return message

    return counted


def _refusal(error: RiddlegraphError, status: int) -> Response:
    body = {"errors": [{"message": str(error), "extensions": {"code": error.code}}]}
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
    return Response(orjson.dumps(body), status, headers, "application/json")
