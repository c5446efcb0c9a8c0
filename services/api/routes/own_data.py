from litestar import Router, get

from services.api.request import ApiRequest
from services.views.own_data import PersonalData, view_personal_data


@get("/export")
async def export_me(request: ApiRequest) -> PersonalData:
    """Everything that is held about the caller."""
    return await view_personal_data(request.context())


router = Router("/v1/me", route_handlers=[export_me], tags=["Players"])
