"""What waits for support staff: flags and reports."""

from litestar import Router, get, post
from litestar.params import FromPath, JSONBody

from services.api.params import DEFAULT_LIMIT, Cursor, Limit
from services.api.request import SUPPORT_SCOPE, ApiRequest
from services.commands import support
from services.views.admin.flags import Flag, view_flags
from services.views.reports import Report, view_open_reports
from services.views.requests import Explained
from services.views.shapes import Page


@get("/flags")
async def list_flags(request: ApiRequest, cursor: Cursor = None, limit: Limit = DEFAULT_LIMIT) -> Page[Flag]:
    """The players whose evidence of outside knowledge has reached the threshold, strongest first."""
    return await view_flags(request.context(), request.backend.settings.flag_threshold, cursor, limit)


@post("/flags/{player_id:str}/dismiss", status_code=204)
async def dismiss_flag(
    request: ApiRequest, player_id: FromPath[str], data: JSONBody[Explained] = Explained()
) -> None:
    """Start a player's evidence afresh."""
    await request.backend.run(support.dismiss_flag, request.operator.because(data.reason), player_id)


@get("/reports")
async def list_reports(
    request: ApiRequest, cursor: Cursor = None, limit: Limit = DEFAULT_LIMIT
) -> Page[Report]:
    """Players' open reports, oldest first."""
    return await view_open_reports(request.context(), cursor, limit)


@post("/reports/{id:str}/resolve", status_code=204)
async def resolve_report(
    request: ApiRequest, id: FromPath[str], data: JSONBody[Explained] = Explained()
) -> None:
    """Take a report out of the queue, with all others that say the same. Repeating it is safe."""
    await request.backend.run(support.resolve_report, request.operator.because(data.reason), id)


router = Router(
    "/", route_handlers=[list_flags, dismiss_flag, list_reports, resolve_report], opt=SUPPORT_SCOPE
)
