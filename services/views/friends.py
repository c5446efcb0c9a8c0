"""A player's friends and blocks, and their record against a friend."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from domain import relationships
from domain.refusals import Forbidden
from domain.streams import RELATIONSHIPS
from projections import races, stats, streaks
from services.store.lookups import are_company, current_player
from services.views.context import ViewContext
from services.views.paging import window
from services.views.shapes import Page, Player


class Friendship(Struct):
    player: Player
    status: Literal["friends", "requested"]


class Friend(Struct):
    player: Player
    online: bool
    streak: int


class Versus(Struct, frozen=True):
    wins: int
    draws: int
    losses: int


class HeadToHead(Struct):
    player: Player
    dailies: Versus
    races: Versus


async def view_friends(context: ViewContext, cursor: str | None, limit: int) -> Page[Friend]:
    page = await view_related(context, ("friends",), cursor, limit)
    ids = [player.id for player in page.items]
    online = await context.sources.presence.online(ids)
    async with context.read(streaks.STREAKS) as reading:
        runs = await streaks.of(reading.connection, ids, context.today)
    return Page(
        [Friend(player, player.id in online, runs[player.id].current) for player in page.items], page.next
    )


async def view_related(
    context: ViewContext, relations: tuple[relationships.Relation, ...], cursor: str | None, limit: int
) -> Page[Player]:
    ids = (await context.streams.get(RELATIONSHIPS(context.caller.id))).with_relation(*relations)
    named = await context.players(ids)
    shown, next = window(len(ids), cursor, limit)
    return Page(
        sorted((named[id] for id in ids), key=lambda player: (player.name.casefold(), player.id))[shown], next
    )


async def view_head_to_head(context: ViewContext, player_id: str) -> HeadToHead:
    me = context.caller.id
    friend_id = (await current_player(context.streams, player_id)).id
    if not await are_company(context.streams, me, friend_id):
        raise Forbidden("This player is neither your friend nor in a group with you.")
    friend = await context.player(friend_id)
    async with context.read(stats.STATS, races.RACES) as reading:
        dailies = await stats.leads_over(reading.connection, me, friend_id)
        places = await races.leads_over(reading.connection, me, friend_id)
    return HeadToHead(friend, _versus(dailies), _versus(places))


def _versus(leads: Sequence[int]) -> Versus:
    return Versus(sum(lead > 0 for lead in leads), leads.count(0), sum(lead < 0 for lead in leads))
