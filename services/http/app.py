"""Wires one server process together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from functools import cache
from threading import Event
from typing import Any, cast

from litestar import Litestar
from litestar.types import BeforeRequestHookHandler
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from domain.calendar import Clock
from services.backend import open_backend, system_clock
from services.feature import Features, load_features
from services.http import documentation, problems
from services.http.edge import Edge
from services.http.prefix import StripPrefix
from services.http.request import ApiRequest, Node, authenticate
from services.http.routes import routes_of
from services.http.scrape import Scraper
from services.live.hub import open_hub
from services.settings import Settings


class App:
    """An ASGI app. Once `stopping` is set, it goes on serving but says that it is not ready."""

    node: Node
    """From when it has started."""

    def __init__(
        self,
        settings: Settings,
        clock: Clock = system_clock,
        stopping: Event | None = None,
        *,
        features: Features | None = None,
        is_reloading: bool = False,
    ) -> None:
        features = features or load_features(settings.plugins)

        @asynccontextmanager
        async def running(_: Litestar) -> AsyncIterator[None]:
            async with (
                open_backend(settings, clock, features) as backend,
                backend.projector.running() if settings.projecting else nullcontext(),
                backend.running_workers(),
                open_hub(backend) as hub,
            ):
                await backend.log.warm_up()
                await backend.tokens.warm_up()
                self.node = Node(backend, hub, Scraper(backend), stopping or Event(), is_reloading)
                yield

        self._lifespan = Litestar(lifespan=[running], openapi_config=None, logging_config=None)
        app: Any = routing(features)
        for direct_route in (each for feature in features for each in feature.direct_routes):
            app = direct_route(routing(features), app)
        # Litestar's own middleware runs only once a route has matched.
        self._serve: Any = Edge(app, routing(features), settings)
        if settings.path_prefix:
            self._serve = StripPrefix(self._serve, settings.path_prefix)
        if settings.trusted_proxies:
            self._serve = ProxyHeadersMiddleware(self._serve, list(settings.trusted_proxies))

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] == "lifespan":
            await self._lifespan(scope, receive, send)
        else:
            scope["state"]["node"] = self.node
            await self._serve(scope, receive, send)


@cache
def routing(features: Features) -> Litestar:
    """It holds no state and is slow to build, so the many servers of a test run share one."""
    return Litestar(
        route_handlers=[*routes_of(features), documentation.router],
        before_request=cast(BeforeRequestHookHandler, authenticate),
        request_class=ApiRequest,
        request_max_body_size=problems.MAX_BODY,
        exception_handlers={Exception: problems.problem_for},
        openapi_config=None,
        logging_config=None,
    )
