"""Comparisons among people who know each other, and over more than a day."""

from typing import Annotated

from litestar import Router, get
from litestar.params import FromPath, QueryParameter

from domain.parsing import read_day
from domain.ranking import Period, period_key
from domain.refusals import InvalidRequest
from services.api.params import DEFAULT_LIMIT, Around, Cursor, DayInPath, Limit
from services.api.request import TOKEN_OPTIONAL, ApiRequest
from services.commands import days
from services.infra.limits import costs
from services.views.leaderboards import Standing, view_leaderboard, view_leaderboard_among
from services.views.shapes import Page, Table
from services.views.tables import table_members, view_table

Among = Annotated[str, QueryParameter(name="scope", description="`all`, `friends` or `group:ID`.")]
Within = Annotated[str, QueryParameter(description="A day in the week or month wanted.")]


@get("/days/{day:str}/friends", cost=costs.LISTING)
async def get_friends_table(
    request: ApiRequest, day: DayInPath, cursor: Cursor = None, limit: Limit = DEFAULT_LIMIT
) -> Table:
    """The caller and every friend on a day: done, playing or not started."""
    return await _table(request, None, day, cursor, limit)


@get("/groups/{id:str}/days/{day:str}", cost=costs.LISTING)
async def get_group_table(
    request: ApiRequest,
    id: FromPath[str],
    day: DayInPath,
    cursor: Cursor = None,
    limit: Limit = DEFAULT_LIMIT,
) -> Table:
    """Every member of a group on a day: done, playing or not started."""
    return await _table(request, id, day, cursor, limit)


@get("/leaderboards/{period:str}", opt=TOKEN_OPTIONAL, cost=costs.LISTING)
async def get_leaderboard(
    request: ApiRequest,
    period: FromPath[Period],
    among: Among = "all",
    day: Within = "today",
    around: Around = None,
    cursor: Cursor = None,
    limit: Limit = DEFAULT_LIMIT,
) -> Page[Standing]:
    """Points summed over a week (from Monday), a month or all time."""
    context = request.context()
    key, centre = (
        period_key(period, read_day(day) or context.today),
        request.caller.id if around and not cursor else None,
    )
    if among == "all":
        return await view_leaderboard(context, key, cursor, limit, centre)
    group_id = _group_in(among)
    members = await table_members(context.streams, request.caller.id, group_id)
    return await view_leaderboard_among(context, members, key, cursor, limit, centre)


async def _table(
    request: ApiRequest, group_id: str | None, day: str, cursor: str | None, limit: int
) -> Table:
    found, streams = await request.backend.run(days.read_settled, read_day(day))
    return await view_table(request.context(streams), group_id, found.day, cursor, limit)


def _group_in(scope: str) -> str | None:
    if scope != "friends" and not scope.startswith("group:"):
        raise InvalidRequest("scope must be all, friends or group:ID.")
    return scope.partition(":")[2] if scope != "friends" else None


router = Router(
    "/v1", route_handlers=[get_friends_table, get_group_table, get_leaderboard], tags=["Comparisons"]
)
