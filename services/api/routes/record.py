from typing import Annotated, Literal

from litestar import Router, get
from litestar.params import QueryParameter

from services.api.params import DEFAULT_LIMIT, Cursor, Limit
from services.api.request import ApiRequest
from services.commands import rounds
from services.infra.limits import costs
from services.views.record import Record, list_rounds, view_races, view_record
from services.views.rounds import view_rounds
from services.views.shapes import Page, Race, Round

Listed = Annotated[
    Literal["daily", "practice"], QueryParameter(description="`practice` lists the open rounds.")
]


@get("/record", cost=costs.LISTING)
async def get_record(request: ApiRequest) -> Record:
    """One's completed Dailies, summed up."""
    return await view_record(request.context(), request.caller.id)


@get("/rounds", cost=costs.LISTING)
async def list_my_rounds(
    request: ApiRequest, mode: Listed = "daily", cursor: Cursor = None, limit: Limit = DEFAULT_LIMIT
) -> Page[Round]:
    """One's Daily rounds, newest first."""
    ids, next = await list_rounds(request.context(), request.caller.id, mode, cursor, limit)
    streams = await request.backend.run(rounds.read_all_settled, ids)
    return Page(await view_rounds(request.context(streams), ids), next)


@get("/races", cost=costs.LISTING)
async def list_my_races(
    request: ApiRequest, cursor: Cursor = None, limit: Limit = DEFAULT_LIMIT
) -> Page[Race]:
    """The races that one has run or is running, newest first."""
    return await view_races(request.context(), request.caller.id, cursor, limit)


router = Router("/v1/me", route_handlers=[get_record, list_my_rounds, list_my_races], tags=["The record"])
