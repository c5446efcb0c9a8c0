"""The one layer around every request: its id, load shedding, HEAD, OPTIONS, CORS, headers and timing.

It is plain ASGI, because it runs on every guess and each layer of Litestar's costs more than all of this.
"""

from functools import cache
from random import getrandbits
from time import perf_counter
from typing import Any

import structlog
from litestar import Litestar
from litestar.enums import ScopeType
from litestar.types import ASGIApp, HTTPScope, Message, Receive, Scope, Send
from prometheus_client import Histogram

from domain.language import Phrase
from domain.refusals import Forbidden, NotFound, Refusal, Unavailable
from services.http import headers, problems
from services.http.methods import allowed_methods
from services.http.raw_response import RawResponse
from services.infra.logs import REQUEST_ID
from services.infra.metrics import REQUEST_SECONDS
from services.settings import Settings

_NEVER_SHED = ("/healthz", "/readyz", "/metrics")

_log = structlog.get_logger()


class Edge:
    def __init__(self, app: ASGIApp, routing: Litestar, settings: Settings) -> None:
        self.settings = settings
        self.cors = headers.Cors(settings.cors_origins)
        self.in_flight = 0
        self.app = app
        self.routing = routing

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        REQUEST_ID.set(request_id := f"{getrandbits(64):016x}")
        if scope["type"] != ScopeType.HTTP:
            await self.app(scope, receive, send)
            return
        if (method := scope["method"]) == "HEAD":
            # uvicorn still sees HEAD in its own scope, and so leaves out the body.
            scope = scope.copy()
            scope["method"] = "GET"
        exchange = _Exchange(self, scope, receive, send, request_id, method)
        try:
            if self.in_flight > self.settings.max_in_flight and scope["path"] not in _NEVER_SHED:
                await exchange.refuse(Unavailable(Phrase("refusal-overloaded")))
            elif method == "OPTIONS":
                await exchange.answer_options()
            else:
                await self.app(scope, exchange.receive, exchange.send)
        finally:
            exchange.release()
            if meter := scope["state"].get("meter"):
                meter.close()


class _Exchange:
    """One request. It is in flight only while it waits for us, so slow clients cannot crowd others out."""

    __slots__ = ("_began", "_edge", "_id", "_method", "_receive", "_scope", "_send", "_weight")

    def __init__(
        self, edge: Edge, scope: HTTPScope, receive: Receive, send: Send, id: str, method: str
    ) -> None:
        self._edge = edge
        self._scope = scope
        self._receive = receive
        self._send = send
        self._id = id
        self._method = method
        self._began = perf_counter()
        self._weight = 1
        edge.in_flight += 1

    def release(self) -> None:
        self._edge.in_flight -= self._weight
        self._weight = 0

    async def receive(self) -> Any:
        weight = self._weight
        self.release()
        try:
            return await self._receive()
        finally:
            self._edge.in_flight += weight
            self._weight += weight

    async def send(self, message: Message) -> None:
        if message["type"] == "http.response.start":
            self.release()
            scope = self._scope
            if meter := scope["state"].get("meter"):
                meter.settle()  # now, so that a client that is slow to read does not keep its turn
            sent = message["headers"] = headers.secured(message["headers"], scope["scheme"])
            sent += (b"x-request-id", self._id.encode()), *self._edge.cors.headers_for(scope["headers"])
            if scope["state"].get("stale"):
                sent.append((b"codebreak-stale", b"true"))
            if (changed := scope["state"].get("changed")) is not None:
                sent.append((b"codebreak-changed", b"true" if changed else b"false"))
            self._record(message["status"])
        await self._send(message)

    async def refuse(self, refusal: Refusal) -> None:
        await problems.encoded(refusal, self._scope).send(self.send)

    async def answer_options(self) -> None:
        scope = self._scope
        if b"access-control-request-method" in dict(scope["headers"]):
            await self._answer_preflight()
        elif allow := allowed_methods(self._edge.routing, scope["path"]):
            await RawResponse(204, [(b"allow", allow.encode())]).send(self.send)
        else:
            await self.refuse(NotFound("There is nothing at this address."))

    async def _answer_preflight(self) -> None:
        if self._edge.cors.allows(dict(self._scope["headers"]).get(b"origin", b"")):
            await RawResponse(204, list(headers.PREFLIGHT)).send(self.send)
        else:
            await self.refuse(Forbidden("This origin is not listed in CODEBREAK_CORS_ORIGINS."))

    def _record(self, status: int) -> None:
        # The route and never the path: whoever has a round's or a race's id may look at it.
        method, route = self._method, self._scope.get("path_template", "none")
        seconds = perf_counter() - self._began
        _timings(method, route, status).observe(seconds)
        if self._edge.settings.access_log:
            _log.info("request", method=method, route=route, status=status, ms=round(seconds * 1000, 2))


@cache
def _timings(method: str, route: str, status: int) -> Histogram:
    return REQUEST_SECONDS.labels(method, route or "/", status)
