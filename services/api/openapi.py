"""The OpenAPI document: Litestar's, with the errors and tokens as this API really has them."""

import re
from functools import cache
from importlib.metadata import version
from typing import Any

from litestar import Litestar
from litestar.openapi import OpenAPIConfig
from litestar.routes import HTTPRoute
from msgspec import json

from services.api import problems
from services.api.request import ApiRequest
from services.api.routes import ROUTERS

_PROBLEM = {"$ref": "#/components/responses/Problem"}
_SECURITY: dict[str, list[dict[str, list[str]]]] = {
    "player": [{"player": []}],
    "optional": [{}, {"player": []}],
    "login": [{}, {"player": []}],
    "admin": [{"admin": []}],
    "open": [],
}


@cache
def document() -> dict[str, Any]:
    config = OpenAPIConfig(
        title="Codebreak",
        version=version("codebreak"),
        description="Daily code-breaking games and live races. Updates come over the websocket /v1/live.",
        use_handler_docstrings=True,
        operation_id_creator=lambda handler, method, path: handler.handler_name,
    )
    # An app that is never served: Litestar's own documentation pages load scripts from other sites.
    app = Litestar(ROUTERS, request_class=ApiRequest, openapi_config=config, logging_config=None)
    text = json.encode(app.openapi_schema.to_schema(), enc_hook=str).decode()
    spec: dict[str, Any] = json.decode(re.sub(r'\bPage(?:_[\w.]+_|\[[^"]+\])(?=")', _page_name, text))
    for route in app.routes:
        if isinstance(route, HTTPRoute):
            for method, (handler, _) in route.route_handler_map.items():
                path = re.sub(r":\w+}", "}", route.path)
                if operation := spec["paths"].get(path, {}).get(method.lower()):
                    operation["security"] = _SECURITY[handler.opt.get("access", "player")]
                    operation["responses"].pop("400", None)
                    operation["responses"] |= {"4XX": _PROBLEM, "503": _PROBLEM}
                    if field := handler.parsed_data_field:
                        operation["requestBody"]["required"] = not field.has_default
    spec["components"] |= {
        "securitySchemes": {name: {"type": "http", "scheme": "bearer"} for name in ("player", "admin")},
        "responses": {"Problem": _problem_response()},
    }
    return spec


def _page_name(generated: re.Match[str]) -> str:
    """`RoundPage`, for the name that Litestar makes of `Page[Round]` and its module."""
    return (
        "EventPage" if "views.events" in generated[0] else re.findall(r"[A-Za-z]+", generated[0])[-1] + "Page"
    )


def _problem_response() -> dict[str, Any]:
    schema = json.schema(problems.Problem)["$defs"]["Problem"]
    # Not an enum: clients must tolerate codes that they do not know.
    schema["properties"]["code"]["examples"] = [code for codes in problems.CODES.values() for code in codes]
    return {
        "description": "An RFC 9457 problem document",
        "content": {problems.MEDIA_TYPE: {"schema": schema}},
    }
