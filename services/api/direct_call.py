"""A quicker way from a request to the guess handler."""

import re
from typing import Any

from litestar import Litestar
from litestar.enums import ScopeType
from litestar.handlers import HTTPRouteHandler
from litestar.routes import HTTPRoute
from litestar.types import ASGIApp, Receive, Scope, Send

from domain.refusals import InvalidRequest
from services.api import problems
from services.api.raw_response import RawResponse
from services.api.request import ApiRequest, first_header
from services.infra.decoding import decode


def with_direct_calls(app: Litestar) -> ASGIApp:
    """The app's own ASGI handler, behind a `DirectCall` for each route that asks for one and can have it."""
    handle = app.asgi_handler
    for route in app.routes:
        for handler in route.route_handlers if isinstance(route, HTTPRoute) else ():
            if (
                handler.opt.get("direct")
                and "POST" in handler.http_methods
                and not _needs_litestar(app, handler)
            ):
                handle = DirectCall(handle, route.path_format, handler)
    return handle


def _needs_litestar(app: Litestar, handler: HTTPRouteHandler) -> bool:
    """Whether the route has been given anything that a direct call would skip."""
    return bool(
        app.allowed_hosts
        or app.compression_config
        or app.cors_config
        or app.csrf_config
        or app.after_exception
        or any(layer.after_request or layer.after_response for layer in handler.ownership_layers)
        or handler.resolve_middleware()
        or handler.resolve_response_headers()
        or handler.resolve_response_cookies()
        or handler.resolve_dependencies()
    )


class DirectCall:
    """Calls one route's guards, `before_request` hook and handler, without Litestar's routing and parsing.

    Those would add a third to the cost of a guess. The handler must take `request`, path parameters that
    are strings, `data` and `key`, and return a struct. A request whose body is empty, too large or of
    unknown length goes on to Litestar, which calls the same functions.
    """

    def __init__(self, app: ASGIApp, path: str, handler: HTTPRouteHandler) -> None:
        assert handler.parsed_data_field is not None
        self._app = app
        self._path = path
        self._pattern = re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>\\w+)", path))
        self._handler: Any = handler
        self._shape = handler.parsed_data_field.annotation
        self._has_guards = bool(handler.resolve_guards())
        self._hook = handler.resolve_before_request()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_post = scope["type"] == ScopeType.HTTP and scope["method"] == "POST"
        found = is_post and self._pattern.fullmatch(scope["path"])
        # The parser refuses a length that is no number, or that stands beside Transfer-Encoding.
        if not found or not 0 < int(first_header(scope, b"content-length") or 0) <= problems.MAX_BODY:
            await self._app(scope, receive, send)
            return
        handler, params = self._handler, found.groupdict()
        scope["route_handler"], scope["path_template"], scope["path_params"] = handler, self._path, params
        request = ApiRequest(scope, receive, send)
        try:
            if self._has_guards:
                await handler.authorize_connection(request)
            if self._hook and (answer := await self._hook(request)):
                await (await handler.to_response(request.app, answer, request))(scope, receive, send)
                return
            data, key = decode(await _body(receive), self._shape), first_header(scope, b"idempotency-key")
            response = RawResponse.of(
                await handler.fn(request, **params, data=data, key=key), handler.status_code
            )
        except Exception as error:
            response = problems.encoded(error, scope)
        await response.send(send)


async def _body(receive: Receive) -> bytes:
    body = b""
    while (message := await receive())["type"] == "http.request":
        body += message["body"]
        if not message["more_body"]:
            return body
    raise InvalidRequest("The client hung up before it had sent the whole request.")
