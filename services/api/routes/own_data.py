from typing import cast

from litestar import Response, Router, get
from litestar.response import Stream

from services.api.request import ApiRequest
from services.infra.limits import costs
from services.views.own_data import PersonalData, stream_personal_data


@get("/export", cost=costs.EXPORT)
async def export_me(request: ApiRequest) -> Response[PersonalData]:
    """Everything that is held about the caller. It is streamed, and allowed a few times a minute."""
    async with request.backend.limits.exporting(request.caller.id):
        pieces = await stream_personal_data(request.context())
    # The annotation is for the OpenAPI document, which would describe a `Stream` as bytes.
    return cast(Response[PersonalData], Stream(pieces, media_type="application/json"))


router = Router("/v1/me", route_handlers=[export_me], tags=["Players"])
