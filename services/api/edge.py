"""The one layer around every request: its id, load shedding, CORS, security headers and timing.

It is plain ASGI, because it runs on every guess and each layer of Litestar's costs more than all of this.
"""

from functools import cache
from random import getrandbits
from time import perf_counter
from typing import Any

import structlog
from litestar.enums import ScopeType
from litestar.types import ASGIApp, HTTPScope, Message, Receive, Scope, Send
from prometheus_client import Histogram

from domain.refusals import Forbidden, Refusal, Unavailable
from services.api import headers, problems
from services.api.raw_response import RawResponse
from services.infra.logs import REQUEST_ID
from services.infra.metrics import REQUEST_SECONDS
from services.settings import Settings

_NEVER_SHED = ("/healthz", "/readyz", "/metrics")

_log = structlog.get_logger()


class Edge:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self.settings = settings
        self.cors = headers.Cors(settings.cors_origins)
        self.in_flight = 0
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        REQUEST_ID.set(request_id := f"{getrandbits(64):016x}")
        if scope["type"] != ScopeType.HTTP:
            await self._app(scope, receive, send)
            return
        exchange = _Exchange(self, scope, receive, send, request_id)
        try:
            if self.in_flight > self.settings.max_in_flight and scope["path"] not in _NEVER_SHED:
                await exchange.refuse(Unavailable("The server is overloaded. Try again shortly."))
            elif scope["method"] == "OPTIONS" and b"access-control-request-method" in dict(scope["headers"]):
                await exchange.answer_preflight()
            else:
                await self._app(scope, exchange.receive, exchange.send)
        finally:
            exchange.release()


class _Exchange:
    """One request. It is in flight only while it waits for us, so slow clients cannot crowd others out."""

    __slots__ = ("_began", "_edge", "_id", "_receive", "_scope", "_send", "_weight")

    def __init__(self, edge: Edge, scope: HTTPScope, receive: Receive, send: Send, id: str) -> None:
        self._edge = edge
        self._scope = scope
        self._receive = receive
        self._send = send
        self._id = id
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
            sent = message["headers"] = headers.secured(message["headers"], scope["scheme"])
            sent += (b"x-request-id", self._id.encode()), *self._edge.cors.headers_for(scope["headers"])
            if scope["state"].get("stale"):
                sent.append((b"codebreak-stale", b"true"))
            self._record(message["status"])
        await self._send(message)

    async def refuse(self, refusal: Refusal) -> None:
        await problems.encoded(refusal, self._scope).send(self.send)

    async def answer_preflight(self) -> None:
        if self._edge.cors.allows(dict(self._scope["headers"]).get(b"origin", b"")):
            await RawResponse(204, list(headers.PREFLIGHT)).send(self.send)
        else:
            await self.refuse(Forbidden("This origin is not listed in CODEBREAK_CORS_ORIGINS."))

    def _record(self, status: int) -> None:
        # The route and never the path: whoever has a round's or a race's id may look at it.
        method, route = self._scope["method"], self._scope.get("path_template", "none")
        seconds = perf_counter() - self._began
        _timings(method, route, status).observe(seconds)
        if self._edge.settings.access_log:
            _log.info("request", method=method, route=route, status=status, ms=round(seconds * 1000, 2))


@cache
def _timings(method: str, route: str, status: int) -> Histogram:
    return REQUEST_SECONDS.labels(method, route or "/", status)
