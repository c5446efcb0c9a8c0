"""Answers an ordinary guess without going through Litestar, which would be a quarter of its cost.

Anything unusual about a request sends it on to the route in `routes/rounds.py`. The two call the same
functions, and a test holds them to the same answers.
"""

import re

from litestar.datastructures import State
from litestar.enums import ScopeType
from litestar.types import ASGIApp, Receive, Scope, Send

from domain.refusals import InvalidRequest
from services.api import problems
from services.api.access import admit
from services.api.headers import Header
from services.api.reply import Reply
from services.api.routes.rounds import NewGuess
from services.backend import Backend
from services.decoding import decode
from services.guessing import make_guess
from services.limits import address_of

_PATH = re.compile(r"/v1/rounds/(\w+)/guesses")
_ROUTE = "/v1/rounds/{id}/guesses"


class Shortcut:
    def __init__(self, app: ASGIApp, state: State) -> None:
        self._app = app
        self._state = state

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = (
            scope["type"] == ScopeType.HTTP and scope["method"] == "POST" and _PATH.fullmatch(scope["path"])
        )
        if not (path and (headers := _if_ordinary(list(scope["headers"])))):
            await self._app(scope, receive, send)
            return
        scope["path_template"] = _ROUTE
        backend, address = self._state["node"].backend, address_of(scope["client"])
        try:
            reply = await _guess(backend, path[1], headers, address, receive)
        except Exception as error:
            reply = problems.encoded(error, scope)
        await reply.send(send)


def _if_ordinary(sent: list[Header]) -> dict[bytes, bytes] | None:
    """None if a header is repeated, or the body is empty, too large or of unknown length."""
    headers = dict(sent)
    length = int(headers.get(b"content-length", 0))  # the parser refuses one beside Transfer-Encoding
    return headers if len(headers) == len(sent) and 0 < length <= problems.MAX_BODY else None


async def _guess(
    backend: Backend, round_id: str, headers: dict[bytes, bytes], address: str, receive: Receive
) -> Reply:
    caller = await admit(backend, "player", _text(headers.get(b"authorization")), address)
    assert caller is not None
    data = decode(await _body(receive), NewGuess)
    key = _text(headers.get(b"idempotency-key"))
    return Reply.of(await make_guess(backend, caller, round_id, data.guess, data.turn, key))


async def _body(receive: Receive) -> bytes:
    body = b""
    while (message := await receive())["type"] == "http.request":
        body += message["body"]
        if not message["more_body"]:
            return body
    raise InvalidRequest("The client hung up before it had sent the whole request.")


def _text(header: bytes | None) -> str | None:
    return None if header is None else header.decode("latin-1")
