"""A quicker way for Litestar to call the guess handler."""

from functools import cache
from typing import Any

from litestar.handlers import HTTPRouteHandler
from litestar.types import ASGIApp, Receive, Scope, Send

from domain.refusals import InvalidRequest
from services.api.problems import NEEDS_A_BODY
from services.api.raw_response import RawResponse
from services.api.request import ApiRequest
from services.infra.decoding import decode


class DirectCall:
    """Route middleware that calls the handler itself, where Litestar would work out how to each time.

    The request has been through routing and any other middleware, and guards and `before_request` run
    here. Only Litestar's general parsing of arguments and building of responses are left out, which would
    be a fifth of a guess's cost. The handler must take `request`, path parameters that are strings, `data`
    and `key`, and return a struct.
    """

    def __init__(self, app: ASGIApp) -> None:
        """`app` is Litestar's own way to the handler, which this replaces."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        handler: Any = scope["route_handler"]
        shape, request = _body_shape(handler), ApiRequest(scope, receive, send)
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


@cache
def _body_shape(handler: HTTPRouteHandler) -> Any:
    """Fails if the route has been given something that a direct call would silently skip."""
    if (
        any(layer.after_request or layer.after_response for layer in handler.ownership_layers)
        or handler.resolve_response_headers()
        or handler.resolve_response_cookies()
        or handler.resolve_dependencies()
    ):
        raise RuntimeError(f"DirectCall does not yet apply all that is set for {handler}.")
    assert handler.parsed_data_field is not None
    return handler.parsed_data_field.annotation
