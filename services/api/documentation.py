"""Serves the OpenAPI document and the page made from it."""

from typing import Any

from litestar import Router, get

from services.api import openapi, reference
from services.api.request import NO_TOKEN


@get("/openapi.json")
async def get_openapi() -> dict[str, Any]:
    return openapi.document()


@get("/docs", media_type="text/html")
async def get_reference() -> str:
    return reference.render(openapi.document())


@get("/docs/style.css", media_type="text/css")
async def get_reference_style() -> str:
    return reference.STYLE


router = Router(
    "/",
    route_handlers=[get_openapi, get_reference, get_reference_style],
    opt=NO_TOKEN,
    include_in_schema=False,
)
