"""Finding a player, and their page."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict

from domain.parsing import visible
from domain.refusals import NotFound
from domain.streams import PLAYER, RELATIONSHIPS
from projections import names
from services.store.lookups import existing_player
from services.views.admin.flags import FairPlay, Flag, show_flag, view_fair_play
from services.views.admin.groups import GroupOverview, view_overviews
from services.views.context import ViewContext
from services.views.paging import window
from services.views.ratings import Rating, view_rating
from services.views.record import Record, list_rounds, view_races, view_record
from services.views.reports import Report, show_reports
from services.views.rounds import view_rounds
from services.views.shapes import Page, Race, Round

_LATEST = 20


class PlayerSummary(Struct):
    id: str
    name: str
    status: Literal["active", "banned"]
    hidden: Annotated[bool, Meta(description="Whether the public leaderboards leave the player out.")]
    username: str | None
    external_id: str | None
    friend_code: Annotated[str | None, Meta(description="Null while the player is banned.")]
    created_at: datetime


class PlayerSession(Struct):
    id: str
    created_at: datetime
    device: str | None


class PlayerDetails(PlayerSummary):
    former_ids: Annotated[list[str], Meta(description="The guests that were merged into this player.")]
    record: Record
    rating: Rating
    rounds: Annotated[list[Round], Meta(description="The latest 20 Dailies. `/rounds` lists them all.")]
    races: Annotated[list[Race], Meta(description="The latest 20. `/races` lists them all.")]
    groups: list[GroupOverview]
    sessions: list[PlayerSession]
    flags: Annotated[list[Flag], Meta(description="The player's flag, if they have one.")]
    fair_play: FairPlay
    reports: Annotated[list[Report], Meta(description="The latest 20 about the player, open or not.")]


async def search_players(
    context: ViewContext, query: str, cursor: str | None, limit: int
) -> Page[PlayerSummary]:
    """Whoever has exactly that id, username, external id or friend code comes before those found by name."""
    identities, typed = context.sources.identities, visible(query)
    if not (typed and typed.isprintable()):
        return Page([])
    exact = [
        (await identities.profiles([typed]))[typed].id,
        await identities.with_username(typed),
        await identities.with_external_id(typed),
        await identities.with_friend_code(typed),
    ]
    async with context.read(names.NAMES) as reading:
        by_name = await names.find(reading.connection, typed)
    found = list(dict.fromkeys([*await identities.accounts([id for id in exact if id]), *by_name]))
    shown, next = window(len(found), cursor, limit)
    return Page(await _summaries(context, found[shown]), next)


async def view_summary(context: ViewContext, player_id: str) -> PlayerSummary:
    if found := await _summaries(context, [(await existing_player(context.streams, player_id)).id]):
        return found[0]
    raise NotFound("This player has been erased.")


async def view_details(context: ViewContext, player_id: str, threshold: int) -> PlayerDetails:
    summary, identities = await view_summary(context, player_id), context.sources.identities
    player = await context.streams.get(PLAYER(summary.id))
    fair_play = await view_fair_play(context, player.id, threshold)
    reports = await identities.notes.reports_about([player.id, *player.former_ids], _LATEST)
    return PlayerDetails(
        **asdict(summary),
        former_ids=list(player.former_ids),
        record=await view_record(context, player.id),
        rating=await view_rating(context, player.id),
        rounds=(await view_dailies(context, player.id, None, _LATEST)).items,
        races=(await view_races(context, player.id, None, _LATEST)).items,
        groups=await view_overviews(context, (await context.streams.get(RELATIONSHIPS(player.id))).groups),
        sessions=[PlayerSession(*session) for session in await identities.sessions(player.id)],
        flags=[await show_flag(context, player.id, fair_play)] if fair_play.evidence >= threshold else [],
        fair_play=fair_play,
        reports=await show_reports(context, reports),
    )


async def view_dailies(context: ViewContext, player_id: str, cursor: str | None, limit: int) -> Page[Round]:
    ids, next = await list_rounds(context, player_id, "daily", cursor, limit)
    return Page(await view_rounds(context, ids), next)


async def _summaries(context: ViewContext, ids: Sequence[str]) -> list[PlayerSummary]:
    accounts = await context.sources.identities.accounts(ids)
    return [
        PlayerSummary(**accounts[player.id]._asdict(), status=player.status, hidden=player.hidden)
        for player in await context.streams.find_all(map(PLAYER, accounts))
        if player.status == "active" or player.status == "banned"
    ]
