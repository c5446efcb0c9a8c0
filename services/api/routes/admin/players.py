from contextlib import suppress
from typing import Annotated

from litestar import Router, delete, get, patch, post
from litestar.params import FromPath, JSONBody, QueryParameter

from domain.refusals import Unavailable
from services.api.params import DEFAULT_LIMIT, Cursor, Limit
from services.api.request import SUPPORT_SCOPE, ApiRequest
from services.commands import support
from services.store.lookups import existing_player
from services.views.admin.players import (
    PlayerDetails,
    PlayerSummary,
    search_players,
    view_dailies,
    view_details,
    view_summary,
)
from services.views.record import view_races
from services.views.requests import Explained, Renaming
from services.views.shapes import Page, Player, Race, Round

Search = Annotated[
    str,
    QueryParameter(
        max_length=255, description="Part of a name, or a whole username, external id, friend code or id."
    ),
]


@get("/")
async def find_players(
    request: ApiRequest, q: Search = "", cursor: Cursor = None, limit: Limit = DEFAULT_LIMIT
) -> Page[PlayerSummary]:
    """Find players. Letter case and accents in a name are ignored, and at most 500 are found by name."""
    return await search_players(request.context(), q, cursor, limit)


@get("/{id:str}")
async def get_player(request: ApiRequest, id: FromPath[str]) -> PlayerDetails:
    """A player's record, rounds, races, groups, sessions, flags and reports."""
    return await view_details(request.context(), id, request.backend.settings.flag_threshold)


@get("/{id:str}/rounds")
async def list_player_rounds(
    request: ApiRequest, id: FromPath[str], cursor: Cursor = None, limit: Limit = DEFAULT_LIMIT
) -> Page[Round]:
    """A player's Daily rounds, newest first."""
    context = request.context()
    return await view_dailies(context, (await existing_player(context.streams, id)).id, cursor, limit)


@get("/{id:str}/races")
async def list_player_races(
    request: ApiRequest, id: FromPath[str], cursor: Cursor = None, limit: Limit = DEFAULT_LIMIT
) -> Page[Race]:
    """A player's races, newest first."""
    context = request.context()
    return await view_races(context, (await existing_player(context.streams, id)).id, cursor, limit)


@patch("/{id:str}")
async def rename_player(request: ApiRequest, id: FromPath[str], data: JSONBody[Renaming]) -> PlayerSummary:
    """Give a player another name, which resolves the reports of the old one."""
    await request.backend.run(support.rename, request.operator.because(data.reason), id, data.name)
    return await view_summary(request.context(), id)


@post("/{id:str}/ban", status_code=200)
async def ban_player(
    request: ApiRequest, id: FromPath[str], data: JSONBody[Explained] = Explained()
) -> Player:
    """Refuse a player's tokens, and take them out of every table and live race. Repeating it is safe."""
    banned = await request.backend.run(support.ban, request.operator.because(data.reason), id)
    return await request.context().player(banned)


@post("/{id:str}/unban", status_code=200)
async def unban_player(
    request: ApiRequest, id: FromPath[str], data: JSONBody[Explained] = Explained()
) -> PlayerSummary:
    """Let a player back, with their results, friends and groups. Repeating it is safe."""
    await request.backend.run(support.unban, request.operator.because(data.reason), id)
    return await view_summary(request.context(), id)


@post("/{id:str}/hide", status_code=200)
async def hide_player(
    request: ApiRequest, id: FromPath[str], data: JSONBody[Explained] = Explained()
) -> PlayerSummary:
    """Leave a player out of the public leaderboards. Friends and groups still see them."""
    await request.backend.run(support.hide, request.operator.because(data.reason), id, hidden=True)
    return await view_summary(request.context(), id)


@post("/{id:str}/unhide", status_code=200)
async def unhide_player(
    request: ApiRequest, id: FromPath[str], data: JSONBody[Explained] = Explained()
) -> PlayerSummary:
    """Put a hidden player back on the public leaderboards."""
    await request.backend.run(support.hide, request.operator.because(data.reason), id, hidden=False)
    return await view_summary(request.context(), id)


@delete("/{id:str}")
async def erase_player(
    request: ApiRequest, id: FromPath[str], data: JSONBody[Explained] = Explained()
) -> None:
    """Erase a player for good, even one who is banned. Repeating it is safe."""
    erased = await request.backend.run(support.erase, request.operator.because(data.reason), id)
    with suppress(Unavailable):  # a ticket holds no name, and lapses anyway
        await request.backend.matchmaker.give_up(erased)


router = Router(
    "/players",
    route_handlers=[
        find_players,
        get_player,
        list_player_rounds,
        list_player_races,
        rename_player,
        ban_player,
        unban_player,
        hide_player,
        unhide_player,
        erase_player,
    ],
    opt=SUPPORT_SCOPE,
)
