from typing import Annotated

from litestar import Response, Router, get, post
from litestar.openapi import ResponseSpec
from litestar.params import FromPath, JSONBody, QueryParameter

from services.api.request import ADMIN_ONLY, ApiRequest
from services.commands import rulesets, withdrawals
from services.views.operating import show_log
from services.views.requests import NewRuleset
from services.views.rounds import view_round
from services.views.rulesets import Ruleset, show_ruleset
from services.views.shapes import Player, Round

NDJSON = "application/x-ndjson"

After = Annotated[int, QueryParameter(ge=0, le=2**62, description="The last position already read.")]
Lines = Annotated[int, QueryParameter(ge=1, le=10_000)]


@get("/events", media_type=NDJSON)
async def read_log(request: ApiRequest, after: After = 0, limit: Lines = 1000) -> Response[bytes]:
    """The raw log, an event a line. It holds today's digits.

    Positions can be compared only while the `Codebreak-Epoch` header stays the same.
    """
    log = request.backend.log
    events = (await log.read(after, limit))[:limit]
    headers = {"Codebreak-Epoch": await log.epoch()}
    return Response(show_log(events), media_type=NDJSON, headers=headers)


@post("/players/{id:str}/ban", status_code=200)
async def ban_player(request: ApiRequest, id: FromPath[str]) -> Player:
    """Refuse a player's tokens, and take them out of every table and live race. Repeating it is safe."""
    return await request.context().player(await request.backend.run(withdrawals.ban, id))


@post("/rounds/{id:str}/void", status_code=200)
async def void_round(request: ApiRequest, id: FromPath[str]) -> Round:
    """Make a round count for nothing. It cannot be played again. Repeating it is safe."""
    receipt = await request.backend.run(withdrawals.void, id)
    return await view_round(request.context(receipt.streams), id)


@post("/rulesets", responses={200: ResponseSpec(Ruleset, False, "The ruleset, which was there already")})
async def define_ruleset(request: ApiRequest, data: JSONBody[NewRuleset]) -> Response[Ruleset]:
    """Add a ruleset. It never changes afterwards. Repeating it is safe."""
    rules = data.rules()
    is_new = await request.backend.run(rulesets.define, rules)
    return Response(show_ruleset(rules), status_code=201 if is_new else 200)


router = Router(
    "/v1/admin",
    route_handlers=[read_log, ban_player, void_round, define_ruleset],
    opt=ADMIN_ONLY,
    tags=["Operating"],
)
