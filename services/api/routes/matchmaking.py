from litestar import Router, delete, post
from litestar.params import JSONBody

from domain.race.pairing import Ticket
from domain.race.terms import RaceOptions
from services.api.request import ApiRequest
from services.views.races import Match, show_wait, view_race
from services.views.requests import MatchWanted


@post("/", status_code=200)
async def seek_match(request: ApiRequest, data: JSONBody[MatchWanted] = MatchWanted()) -> Match:
    """Race whoever else is waiting. The match starts by itself and arrives on topic `me`.

    Repeat the call before `expires_at` to go on waiting.
    """
    found = await request.backend.matchmaker.seek(
        request.caller.id, RaceOptions(data.source, data.ruleset), or_fresh=data.or_fresh
    )
    if isinstance(found, Ticket):
        return show_wait(found)
    return Match("matched", await view_race(request.context(found.streams), found.id))


@delete("/")
async def stop_seeking(request: ApiRequest) -> None:
    """Stop waiting for a match."""
    await request.backend.matchmaker.give_up(request.caller.id)


router = Router("/v1/matchmaking", route_handlers=[seek_match, stop_seeking], tags=["Races"])
