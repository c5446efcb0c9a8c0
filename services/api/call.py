"""A request, as handlers see it."""

import hmac
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from threading import Event
from typing import Annotated, Any

from litestar import Request
from litestar.params import HeaderParameter

from domain.refusals import Forbidden, NotFound, Unauthorized
from projections.projection import Projection
from services.backend import Backend
from services.decoding import decode
from services.limits import address_of
from services.live.hub import Hub
from services.metrics.scrape import Scraper
from services.projector.reading import Reader, Reading
from services.store.identity import Caller
from services.store.snapshot import Snapshot
from services.views.lens import Lens

TOKEN_OPTIONAL = {"access": "optional"}
LOGGING_IN = {"access": "login"}
"""Optional, and a guest who has just been merged may retry with their old token."""
NO_TOKEN = {"access": "open"}
ADMIN_ONLY = {"access": "admin"}

IdempotencyKey = Annotated[
    str | None,
    HeaderParameter(
        name="Idempotency-Key",
        description="1 to 128 characters. A retry with the same key returns the first success.",
    ),
]


@dataclass(frozen=True)
class Node:
    """The running parts of one server process."""

    backend: Backend
    reader: Reader
    hub: Hub
    scraper: Scraper
    stopping: Event


class Call(Request[Any, Any, Any]):
    @property
    def node(self) -> Node:
        node: Node = self.app.state["node"]
        return node

    @property
    def backend(self) -> Backend:
        return self.node.backend

    @property
    def viewer(self) -> Caller | None:
        caller: Caller | None = self.scope["user"]
        return caller

    @property
    def caller(self) -> Caller:
        if self.viewer is None:
            raise Unauthorized("This needs a token: send `Authorization: Bearer TOKEN`.")
        return self.viewer

    @property
    def viewer_id(self) -> str | None:
        return self.viewer.id if self.viewer else None

    @property
    def token(self) -> str | None:
        return _bearer(self)

    @property
    def address(self) -> str:
        return address_of(self.scope["client"])

    @property
    def device(self) -> str | None:
        return self.headers.get("user-agent")

    def lens(self, snapshot: Snapshot | None = None) -> Lens:
        return Lens(self.backend, self.viewer, snapshot)

    @asynccontextmanager
    async def read(self, *projections: Projection) -> AsyncIterator[Reading]:
        async with self.node.reader.read(*projections) as reading:
            if reading.stale:
                self.scope["state"]["stale"] = True
            yield reading

    async def json(self) -> Any:
        """Litestar's own decoding is lax about types, and fails with a 500 on some bad input."""
        field = self.route_handler.parsed_data_field
        assert field is not None
        return decode(await self.body(), field.annotation)


async def authenticate(call: Call) -> None:
    """Guards every route, and counts the request against its player or else its address.

    A token that is sent must be valid, even where it is optional. This is a `before_request` hook
    because Litestar copies the route's handler each time that it calls a guard.
    """
    scope, backend, access = call.scope, call.backend, call.route_handler.opt.get("access", "player")
    scope["user"] = None
    if access == "open" and not scope["path"].startswith("/v1/"):
        return  # probes and the page's files are free
    try:
        if access == "admin":
            _require_admin(call)
            return
        caller = scope["user"] = await _caller(call, access)
    except (Unauthorized, Forbidden):
        backend.limits.spend(call.address)
        raise
    backend.limits.spend(caller.id if caller else call.address)


async def _caller(call: Call, access: str) -> Caller | None:
    if access != "open" and (token := call.token):
        return await call.backend.identities.authenticate(token, even_if_merged=access == "login")
    if access == "player":
        raise Unauthorized("This needs a token: send `Authorization: Bearer TOKEN`.")
    return None


def _require_admin(call: Call) -> None:
    backend = call.backend
    if backend.settings.admin_token is None:
        raise NotFound("There is nothing at this address.")
    # Before the comparison, or else an address over its limit could go on guessing.
    backend.limits.spend(call.address, cost=0)
    if (token := call.token) is None:
        raise Unauthorized("This needs a token: send `Authorization: Bearer TOKEN`.")
    if not hmac.compare_digest(token.encode(), backend.settings.admin_token.encode()):
        raise Unauthorized("This is not the admin token.")


def _bearer(call: Call) -> str | None:
    header = call.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.strip().partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Unauthorized("The Authorization header must read `Bearer TOKEN`.")
    return token.strip()
