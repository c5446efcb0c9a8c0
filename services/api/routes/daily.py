from litestar import Response, Router, get, post
from litestar.openapi import ResponseSpec
from litestar.params import JSONBody

from domain.parsing import read_day
from services.api.request import TOKEN_OPTIONAL, ApiRequest, IdempotencyKey
from services.commands import days, round_starts
from services.infra.limits import costs
from services.views import shapes
from services.views.daily import Daily, view_daily
from services.views.requests import DailyWanted
from services.views.rounds import view_round
from services.views.rulesets import Ruleset, view_rulesets


@get("/rulesets", opt=TOKEN_OPTIONAL, cost=costs.LIGHT)
async def list_rulesets(request: ApiRequest) -> shapes.Page[Ruleset]:
    """The games that can be played."""
    return await view_rulesets(request.backend.streams())


@get("/daily", opt=TOKEN_OPTIONAL, cost=costs.LIGHT)
async def get_daily(request: ApiRequest) -> Daily:
    """Today's Daily. With a token: one's round, and yesterday's if it is still open."""
    today, streams = await request.backend.run(days.read_settled)
    return await view_daily(request.context(streams), today)


@post(
    "/daily/round",
    responses={200: ResponseSpec(shapes.Round, False, "The round, which had already started")},
    cost=costs.LIGHT,
)
async def start_daily(
    request: ApiRequest, data: JSONBody[DailyWanted] = DailyWanted(), key: IdempotencyKey = None
) -> Response[shapes.Round]:
    """Today's round, started if need be."""
    day = None if data.day is None else read_day(data.day)
    receipt = await request.backend.run(round_starts.start_daily, request.caller.id, key, day=day)
    round = await view_round(request.context(receipt.streams), receipt.id)
    return Response(round, status_code=201 if receipt.created else 200)


router = Router("/v1", route_handlers=[list_rulesets, get_daily, start_daily], tags=["The Daily"])
