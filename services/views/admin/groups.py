"""A group, as support staff see it. That leaves out its invite."""

from collections.abc import Sequence

from msgspec import Struct

from domain.refusals import NotFound
from domain.streams import GROUP
from services.store.lookups import open_group
from services.views.context import ViewContext
from services.views.shapes import Player


class GroupOverview(Struct):
    id: str
    name: str
    owner: Player
    size: int


class GroupDetails(Struct):
    id: str
    name: str
    owner: Player
    members: list[Player]


async def view_overviews(context: ViewContext, group_ids: Sequence[str]) -> list[GroupOverview]:
    names = await context.sources.identities.group_names(group_ids)
    groups = [group for group in await context.streams.find_all(map(GROUP, group_ids)) if group.id in names]
    players = await context.players(group.owner_id for group in groups)
    return [GroupOverview(g.id, names[g.id], players[g.owner_id], len(g.members)) for g in groups]


async def view_group_details(context: ViewContext, group_id: str) -> GroupDetails:
    group = await open_group(context.streams, group_id)
    if (name := (await context.sources.identities.group_names([group.id])).get(group.id)) is None:
        raise NotFound("There is no such group.")
    players = await context.players(group.members)
    return GroupDetails(group.id, name, players[group.owner_id], [players[id] for id in group.members])
