"""Takes rounds, and whole players, out of the game."""

from domain import round as round_rules
from domain.attempt import withdraw_import
from domain.player import Player, PlayerBanned, PlayerErased
from domain.refusals import InvalidRequest
from domain.round import Round, RoundFinished, Withdrawal
from domain.streams import ATTEMPT, GROUP, PLAYER, RELATIONSHIPS, ROUND
from services.commands import friends, groups, players, races
from services.commands.players import rounds_and_races_of
from services.commands.unit_of_work import Receipt, UnitOfWork
from services.store import writes
from services.store.lookups import current_player, imported_by


async def withdraw(uow: UnitOfWork, round_id: str, reason: Withdrawal) -> None:
    round = await uow.get(ROUND(round_id))
    if round.entry and not round.withdrawn:
        await races.remove_round(uow, round.entry.race_id, round_id)
    await uow.emit(ROUND(round_id), round_rules.withdraw(await uow.get(ROUND(round_id)), reason))


async def restore(uow: UnitOfWork, round: Round) -> None:
    """Undoes a withdrawal. A race that the round was taken out of stays as it went."""
    events = (recorded.event for recorded in await uow.history(ROUND(round.id)))
    ending = next((event for event in events if isinstance(event, RoundFinished)), None)
    await uow.emit(ROUND(round.id), round_rules.restore(round, ending))


async def void(uow: UnitOfWork, round_id: str) -> Receipt:
    if (round := await uow.get(ROUND(round_id))).player_kind != "human":
        raise InvalidRequest("This is a ghost's or a bot's round, which counts for nothing already.")
    if round.withdrawal == "player_gone" and (await uow.get(PLAYER(round.player_id))).status == "banned":
        await restore(uow, round)  # so that the void outlasts the ban
    await withdraw(uow, round_id, "voided")
    return Receipt(round_id, uow)


async def ban(uow: UnitOfWork, player_id: str) -> str:
    """Returns the id of the player banned, which for a merged guest is the account's."""
    player = await current_player(uow, player_id)
    if player.status == "active":
        await _retire(uow, player)
        await uow.emit(PLAYER(player.id), [PlayerBanned(player.id)])
        uow.write(writes.update("players", {"id": player.id}, banned_at=uow.now, friend_code=None))
    return player.id


async def erase(uow: UnitOfWork, player_id: str) -> None:
    """At the player's own wish."""
    await erase_any(uow, await players.require_active_player(uow, player_id))


async def erase_any(uow: UnitOfWork, player: Player) -> None:
    """Even if they are banned. Their sessions, former ids, ghosts, reports and reasons go with their row."""
    await _retire(uow, player)
    await uow.emit(PLAYER(player.id), [PlayerErased(player.id)])
    uow.write(writes.delete("players", id=player.id))


async def _retire(uow: UnitOfWork, player: Player) -> None:
    """Out of every live race, table, friendship and group."""
    rounds, raced = await rounds_and_races_of(uow, player)
    for race in raced:
        await races.remove(uow, race.id, player.id)
    for round in rounds:
        await withdraw(uow, round.id, "player_gone")
    for day, attempt in (await imported_by(uow, player)).items():
        await uow.emit(ATTEMPT(player.id, day), withdraw_import(attempt, player.id, day, "player_gone"))
    relationships = await uow.get(RELATIONSHIPS(player.id))
    await uow.preload([*map(RELATIONSHIPS, relationships.relations), *map(GROUP, relationships.groups)])
    for other_id in relationships.relations:
        await friends.relate(uow, player.id, other_id, "none")
    for group_id in relationships.groups:
        await groups.remove_member(uow, player.id, group_id, player.id)
