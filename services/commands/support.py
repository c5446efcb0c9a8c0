"""What support staff do to players, rounds, groups and reports. Each action is audited.

A merged guest's id stands for the account. Those that take a player's id return the account's.
"""

from domain import fair_play
from domain.names import read_name
from domain.operators import Attribution
from domain.player import set_hidden
from domain.refusals import NotFound
from domain.streams import GROUP, PLAYER, RELATIONSHIPS, ROUND
from services.commands import groups, players, reports, restorings, withdrawals
from services.commands.audit import record_change
from services.commands.unit_of_work import Receipt, UnitOfWork
from services.store.lookups import current_player, existing_player, open_group, played_by


async def ban(uow: UnitOfWork, by: Attribution, player_id: str) -> str:
    """It also resolves every report of the player."""
    player = await current_player(uow, player_id)
    if player.status == "active":
        await withdrawals.ban(uow, player.id)
        await reports.resolve(uow, player.all_ids, "name", "player")
        await record_change(uow, by, "ban", player_id=player.id)
    return player.id


async def unban(uow: UnitOfWork, by: Attribution, player_id: str) -> str:
    player = await existing_player(uow, player_id)
    await restorings.unban(uow, player)
    await record_change(uow, by, "unban", player_id=player.id)
    return player.id


async def erase(uow: UnitOfWork, by: Attribution, player_id: str) -> str:
    player = await current_player(uow, player_id)
    if player.status != "erased":
        await withdrawals.erase_any(uow, player)
        await record_change(uow, by, "erase", player_id=player.id)
    return player.id


async def rename(uow: UnitOfWork, by: Attribution, player_id: str, typed_name: str) -> str:
    """It also resolves the reports of the old name."""
    name, player = read_name(typed_name), await existing_player(uow, player_id)
    if name != (await uow.identities.profiles([player.id]))[player.id].name:
        await players.set_name(uow, player.id, name)
        await reports.resolve(uow, player.all_ids, "name")
        await record_change(uow, by, "rename", player_id=player.id)
    return player.id


async def hide(uow: UnitOfWork, by: Attribution, player_id: str, *, hidden: bool) -> str:
    player = await existing_player(uow, player_id)
    await uow.emit(PLAYER(player.id), set_hidden(player, hidden))
    await record_change(uow, by, "hide" if hidden else "unhide", player_id=player.id)
    return player.id


async def dismiss_flag(uow: UnitOfWork, by: Attribution, player_id: str) -> str:
    player = await existing_player(uow, player_id)
    dailies = [ROUND(round.id) for round in (await played_by(uow, player))[0] if round.day]
    history = [each for daily in dailies for each in await uow.history(daily)]
    history += await uow.history(PLAYER(player.id))
    events = (each.event for each in sorted(history, key=lambda each: each.position))
    await uow.emit(PLAYER(player.id), fair_play.dismiss(player.id, events))
    await record_change(uow, by, "dismiss_flag", player_id=player.id)
    return player.id


async def void(uow: UnitOfWork, by: Attribution, round_id: str) -> Receipt:
    receipt = await withdrawals.void(uow, round_id)
    round = await uow.get(ROUND(round_id))
    await record_change(uow, by, "void", player_id=round.player_id, subject_id=round.id)
    return receipt


async def unvoid(uow: UnitOfWork, by: Attribution, round_id: str) -> Receipt:
    round = await uow.get(ROUND(round_id))
    await restorings.unvoid(uow, round)
    await record_change(uow, by, "unvoid", player_id=round.player_id, subject_id=round.id)
    return Receipt(round.id, uow)


async def rename_group(uow: UnitOfWork, by: Attribution, group_id: str, typed_name: str) -> None:
    name, group = read_name(typed_name), await open_group(uow, group_id)
    if name != (await uow.identities.group_names([group.id])).get(group.id):
        await groups.set_name(uow, group.id, name)
        await reports.resolve(uow, [group.id], "name")
        await record_change(uow, by, "rename_group", subject_id=group.id)


async def close_group(uow: UnitOfWork, by: Attribution, group_id: str) -> None:
    """Every member leaves."""
    members = (await uow.get(GROUP(group_id))).members
    await uow.preload(kind(id) for id in members for kind in (PLAYER, RELATIONSHIPS))
    for player_id in reversed(members):
        await groups.remove_member(uow, player_id, group_id, player_id)
    await record_change(uow, by, "close_group", subject_id=group_id)


async def resolve_report(uow: UnitOfWork, by: Attribution, report_id: str) -> None:
    """Resolves it together with every other that says the same of the same player or group."""
    if (report := await uow.identities.notes.report(report_id)) is None:
        raise NotFound("There is no such report.")
    if not report.open:
        return
    player = await existing_player(uow, report.player_id) if report.player_id else None
    await reports.resolve(uow, player.all_ids if player else [str(report.group_id)], report.about)
    await record_change(
        uow, by, "resolve_reports", player_id=player.id if player else None, subject_id=report.group_id
    )
