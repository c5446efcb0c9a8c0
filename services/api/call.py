"""A request, as handlers see it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from threading import Event
from typing import Annotated, Any

from litestar import Request
from litestar.params import HeaderParameter

from domain.refusals import Unauthorized
from projections.projection import Projection
from services.api.access import NEEDS_A_TOKEN, admit, bearer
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
        node: Node = self.app.state.node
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
            raise Unauthorized(NEEDS_A_TOKEN)
        return self.viewer

    @property
    def viewer_id(self) -> str | None:
        return self.viewer.id if self.viewer else None

    @property
    def token(self) -> str | None:
        return bearer(self.headers.get("authorization"))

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
    """Guards every route, as a hook: Litestar copies the handler each time that it calls a guard."""
    scope, access = call.scope, call.route_handler.opt.get("access", "player")
    scope["user"] = None
    if access != "open" or scope["path"].startswith("/v1/"):  # probes and the page's files are free
        scope["user"] = await admit(call.backend, access, call.headers.get("authorization"), call.address)
