"""`POST /v1/rounds/ID/guesses` as plain ASGI, since Litestar would add a quarter to the cost of a guess.

It takes only the usual request, and calls the route's own handler. Any other request goes on to Litestar.
"""

import re
from typing import Any

from litestar import Litestar
from litestar.types import ASGIApp, Receive, Scope, Send

from domain.refusals import InvalidRequest
from services.features.puzzles.views.shapes import NewGuess
from services.http import problems
from services.http.raw_response import RawResponse
from services.http.request import ApiRequest, authenticate, first_header
from services.infra.decoding import decode

_PATH = re.compile(r"/v1/rounds/([a-z0-9]+)/guesses")
_SHORT_BODY = re.compile(r"[1-9][0-9]{0,2}")
"""Its length, which is well within the limit that Litestar enforces."""


class DirectGuess:
    def __init__(self, routing: Litestar, otherwise: ASGIApp) -> None:
        self._otherwise = otherwise
        _, self._handler, *_, self._template = routing.asgi_router.handle_routing(
            path="/v1/rounds/id/guesses", method="POST"
        )

    async def __call__(self, scope: Any, receive: Receive, send: Send) -> None:
        path = scope.get("method") == "POST" and _PATH.fullmatch(scope["path"])
        if not (path and _SHORT_BODY.fullmatch(first_header(scope, b"content-length") or "")):
            await self._otherwise(scope, receive, send)
            return
        try:
            response = await self._answer(scope, receive, path[1])
        except Exception as error:
            response = problems.encoded(error, scope)
        await response.send(send)

    async def _answer(self, scope: Scope, receive: Receive, id: str) -> RawResponse:
        scope["route_handler"], scope["path_template"] = self._handler, self._template
        await authenticate(request := ApiRequest(scope))
        data, key = decode(await _body(receive), NewGuess), first_header(scope, b"idempotency-key")
        return RawResponse.of(await self._handler.fn(request, id, data, key))


async def _body(receive: Receive) -> bytes:
    body = b""
    while (message := await receive())["type"] == "http.request":
        body += message["body"]
        if not message["more_body"]:
            return body
    raise InvalidRequest("The client hung up before the end of its request.")
