"""Undoes a void or a ban."""

from domain import attempt, group, relationships
from domain.player import Player, PlayerBanned, PlayerUnbanned
from domain.refusals import Forbidden
from domain.round import Round
from domain.streams import ATTEMPT, GROUP, PLAYER, RELATIONSHIPS
from services.commands import friends, groups, players, withdrawals
from services.commands.unit_of_work import UnitOfWork
from services.store import writes
from services.store.lookups import current_player, existing_player, imported_by, played_by
from services.store.stream_reader import StreamReader


async def unvoid(uow: UnitOfWork, round: Round) -> None:
    if round.withdrawal != "voided":
        return
    player = await existing_player(uow, round.player_id)
    if round.day and (await uow.get(ATTEMPT(player.id, round.day))).round_id != round.id:
        raise Forbidden(f"Since a merge, another round of this player's holds {round.day}.")
    await withdrawals.restore(uow, round)
    if player.status == "banned":
        await withdrawals.withdraw(uow, round.id, "player_gone")


async def unban(uow: UnitOfWork, player: Player) -> None:
    """Their tokens work and their results count again, and they have their friends, blocks and groups."""
    if player.status != "banned":
        return
    before = await _before_the_ban(uow, player.id)
    await uow.emit(PLAYER(player.id), [PlayerUnbanned(player.id)])
    uow.write(
        writes.update("players", {"id": player.id}, banned_at=None, friend_code=players.new_friend_code())
    )
    for round in (await played_by(uow, player))[0]:
        if round.withdrawal == "player_gone":
            await withdrawals.restore(uow, round)
    for day, own in (await imported_by(uow, player)).items():
        await uow.emit(ATTEMPT(player.id, day), attempt.restore_import(own, player.id, day))
    await _restore_relations(uow, before, player.id)
    for group_id in (await before.get(RELATIONSHIPS(player.id))).groups:
        if group.takes_back(now := await uow.get(GROUP(group_id)), await before.get(GROUP(group_id))):
            await groups.admit(uow, now, player.id)


async def _before_the_ban(uow: UnitOfWork, player_id: str) -> StreamReader:
    """A reader at the ban's first change to the player's relationships, less one."""
    history = await uow.history(PLAYER(player_id))
    ban = next(recorded for recorded in reversed(history) if isinstance(recorded.event, PlayerBanned))
    changes = await uow.history(RELATIONSHIPS(player_id))
    return uow.at(next((each for each in changes if each.command_end == ban.command_end), ban).position - 1)


async def _restore_relations(uow: UnitOfWork, before: StreamReader, player_id: str) -> None:
    former = (await before.get(RELATIONSHIPS(player_id))).relations
    await uow.preload(kind(id) for id in former for kind in (PLAYER, RELATIONSHIPS))
    for former_id, relation in former.items():
        if (other := await current_player(uow, former_id)).status == "active":
            theirs = await uow.get(RELATIONSHIPS(other.id))
            await friends.relate(uow, player_id, other.id, relationships.resumed(relation, theirs, player_id))
