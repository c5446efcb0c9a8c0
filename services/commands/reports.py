"""Players' reports of a name or a player."""

from collections.abc import Iterable

from domain import reports
from domain.parsing import read_note
from domain.player import Player
from domain.refusals import InvalidRequest, NotFound
from domain.reports import Grounds, ReportFiled
from domain.streams import GROUP, REPORTS
from services.commands import players
from services.commands.unit_of_work import UnitOfWork
from services.store import writes
from services.store.lookups import current_player


async def file(
    uow: UnitOfWork,
    reporter_id: str,
    *,
    player_id: str | None,
    group_id: str | None,
    about: Grounds,
    comment: str | None,
) -> str:
    """Returns the report's id, which for a repeat is the first one's."""
    comment = read_note("comment", comment)
    reporter = await players.require_active_player(uow, reporter_id)
    match player_id, group_id, about:
        case str(id), None, _:
            player, name = await _player(uow, id)
            player_id = subject_id = player.id
            subject_ids = player.all_ids
        case None, str(subject_id), "name":
            (await uow.get(GROUP(subject_id))).require_member(reporter_id)
            name = (await uow.identities.group_names([subject_id])).get(subject_id, "")
            subject_ids = [subject_id]
        case None, str(), _:
            raise InvalidRequest('A group can be reported only for its name: send `about: "name"`.')
        case _:
            raise InvalidRequest("Send exactly one of player_id and group_id.")
    report = ReportFiled(uow.new_id("", "report", None), subject_id, reporter_id, about)
    waiting = sum(row.open for row in await uow.identities.notes.reports_by(reporter.all_ids))
    repeats = reports.repeated(await uow.find_all(map(REPORTS, subject_ids)), reporter.all_ids, about)
    if filed := reports.file(report, repeats, waiting):
        await uow.emit(REPORTS(subject_id), filed)
        uow.write(
            writes.insert(
                "reports",
                id=report.report_id,
                position=uow.position,
                at=uow.now,
                reporter_id=reporter_id,
                player_id=player_id,
                group_id=group_id,
                about=about,
                name=name,
                comment=comment,
                open=True,
            )
        )
    return (repeats or report).report_id


async def resolve(uow: UnitOfWork, subject_ids: Iterable[str], *grounds: Grounds) -> None:
    """Takes every report of these players or groups, on those grounds, out of the queue."""
    for id in subject_ids:
        for about in grounds:
            if resolved := reports.resolve(await uow.get(REPORTS(id)), id, about):
                await uow.emit(REPORTS(id), resolved)
                for column in ("player_id", "group_id"):
                    uow.write(writes.update("reports", {column: id, "about": about}, open=False))


async def _player(uow: UnitOfWork, player_id: str) -> tuple[Player, str]:
    """With their name."""
    player = await current_player(uow, player_id)
    if player.status != "active":
        raise NotFound("This player has left the game.")
    return player, (await uow.identities.profiles([player.id]))[player.id].name
