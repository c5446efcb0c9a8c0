"""Friendships, requests and blocks."""

from collections.abc import Callable
from typing import NamedTuple

from domain import relationships
from domain.refusals import InvalidRequest, NotFound
from domain.relationships import Relation, RelationChanged, Relationships
from domain.streams import PLAYER, RELATIONSHIPS
from services.commands import players
from services.commands.unit_of_work import UnitOfWork
from services.store.lookups import current_player


class Befriended(NamedTuple):
    other_id: str
    relation: Relation
    changed: bool


async def befriend(
    uow: UnitOfWork,
    player_id: str,
    *,
    friend_code: str | None = None,
    username: str | None = None,
    requester_id: str | None = None,
) -> Befriended:
    """The other player is named in exactly one way. `requester_id` is one who has asked, or a group-mate."""
    await uow.preload([PLAYER(player_id), RELATIONSHIPS(player_id)])
    await players.require_active_player(uow, player_id)
    own = await uow.get(RELATIONSHIPS(player_id))
    other_id = await _find(uow, own, friend_code, username, requester_id)
    if other_id == player_id:
        raise InvalidRequest("That is you.")
    await uow.preload([PLAYER(other_id), RELATIONSHIPS(other_id)])
    if other_id is None or (await uow.get(PLAYER(other_id))).status != "active":
        raise NotFound("There is no such player to be friends with.")
    other = await uow.get(RELATIONSHIPS(other_id))
    relation = relationships.befriend(own, other, other_id, consented=friend_code is not None)
    return Befriended(other_id, relation, await relate(uow, player_id, other_id, relation))


async def revise(
    uow: UnitOfWork, player_id: str, other_id: str, rule: Callable[[Relation], Relation]
) -> None:
    """Unfriends, blocks or unblocks another player, by the rule of that name in `domain.relationships`."""
    await players.require_active_player(uow, player_id)
    other = await current_player(uow, other_id)
    if other.id == player_id:
        raise InvalidRequest("That is you.")
    if other.status == "active":
        relation = (await uow.get(RELATIONSHIPS(player_id))).relation_to(other.id)
        await relate(uow, player_id, other.id, rule(relation))


async def relate(uow: UnitOfWork, player_id: str, other_id: str, relation: Relation) -> bool:
    """Records a relation on both sides. False if it was so already."""
    if (await uow.get(RELATIONSHIPS(player_id))).relation_to(other_id) == relation:
        return False
    changed = RelationChanged(player_id, other_id, relation)
    await uow.emit(RELATIONSHIPS(player_id), [changed])
    await uow.emit(RELATIONSHIPS(other_id), [changed.mirrored()])
    return True


async def _find(
    uow: UnitOfWork,
    own: Relationships,
    friend_code: str | None,
    username: str | None,
    requester_id: str | None,
) -> str | None:
    match friend_code, username, requester_id:
        case str(code), None, None:
            return await uow.identities.with_friend_code(code)
        case None, str(username), None:
            return await uow.identities.with_username(username)
        case None, None, str(id):  # ids are on every leaderboard, so only a group-mate's starts a request
            if own.relation_to(id) in ("asked", "friends"):
                return id
            return id if own.shares_a_group(await uow.get(RELATIONSHIPS(id))) else None
    raise InvalidRequest("Send exactly one of friend_code, username and player_id.")
