"""A quicker way for Litestar to call the guess handler."""

from typing import Any

from litestar import Litestar
from litestar.routes import HTTPRoute
from litestar.types import ASGIApp, Receive, Scope, Send

from domain.refusals import InvalidRequest
from services.api.problems import NEEDS_A_BODY
from services.api.raw_response import RawResponse
from services.api.request import ApiRequest
from services.infra.decoding import decode


class DirectCall:
    """Route middleware that calls the handler itself, where Litestar would work out how to each time.

    The request has been through routing and the middleware listed before this, and guards and
    `before_request` run here. Only Litestar's general parsing of arguments and building of responses are
    left out, which would be a fifth of a guess's cost. The handler must take `request`, path parameters
    that are strings, `data` and `key`, and return a struct.
    """

    def __init__(self, app: ASGIApp) -> None:
        """`app` is Litestar's own way to the handler, which this replaces."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        handler: Any = scope["route_handler"]
        shape, request = handler.parsed_data_field.annotation, ApiRequest(scope, receive, send)
        if handler.resolve_guards():
            await handler.authorize_connection(request)
        if (hook := handler.resolve_before_request()) and (answer := await hook(request)):
            await (await handler.to_response(request.app, answer, request))(scope, receive, send)
            return
        if not (body := await request.body()):
            raise InvalidRequest(NEEDS_A_BODY)
        key = request.headers.get("idempotency-key")
        result = await handler.fn(request, **scope["path_params"], data=decode(body, shape), key=key)
        await RawResponse.of(result, handler.status_code).send(send)


def require_nothing_skipped(app: Litestar) -> None:
    """Stops the start if a route has been given something that `DirectCall` would silently skip."""
    wraps_every_route = app.allowed_hosts or app.csrf_config or app.compression_config
    for route in app.routes:
        for handler in route.route_handlers if isinstance(route, HTTPRoute) else ():
            middleware: list[Any] = handler.resolve_middleware()  # innermost first
            if DirectCall in middleware and (
                wraps_every_route
                or middleware[0] is not DirectCall
                or any(layer.after_request or layer.after_response for layer in handler.ownership_layers)
                or handler.resolve_response_headers()
                or handler.resolve_response_cookies()
                or handler.resolve_dependencies()
            ):
                raise RuntimeError(f"DirectCall would skip something that is set for {handler}.")
