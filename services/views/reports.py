"""Players' reports: as support staff see them, and as their authors do."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from domain import player
from domain.refusals import NotFound
from domain.reports import Grounds
from services.store.notes import ReportPlace, ReportRow
from services.views.context import ViewContext
from services.views.paging import cut, read_cursor
from services.views.shapes import Page, Player


class NewReport(Struct, frozen=True):
    player_id: str | None = None
    group_id: Annotated[str | None, Meta(description="In place of a player: one of one's groups.")] = None
    about: Annotated[Grounds, Meta(description="An offensive name, or else what the player does.")] = "player"
    comment: Annotated[str | None, Meta(description="Up to 500 characters, which only staff read.")] = None


class OwnReport(Struct):
    id: str
    at: datetime
    player_id: str | None
    group_id: str | None
    about: Grounds
    comment: str | None


class Report(Struct):
    id: str
    at: datetime
    reporter: Player
    player: Player | None
    group_id: str | None
    about: Grounds
    name: Annotated[str, Meta(description="The player's or the group's name when it was reported.")]
    comment: str | None
    open: bool


async def view_own_reports(context: ViewContext, own: player.Player) -> list[OwnReport]:
    rows = await context.sources.identities.notes.reports_by([own.id, *own.former_ids])
    return [_as_its_author_sees(row) for row in rows]


async def view_own_report(context: ViewContext, report_id: str) -> OwnReport:
    row = await context.sources.identities.notes.report(report_id)
    if row is None:
        raise NotFound("This player has left the game.")
    return _as_its_author_sees(row)


async def view_open_reports(context: ViewContext, cursor: str | None, limit: int) -> Page[Report]:
    found = await context.sources.identities.notes.open_reports(read_cursor(cursor, ReportPlace), limit + 1)
    rows, next = cut(found, limit, lambda row: ReportPlace(row.position, row.id))
    return Page(await show_reports(context, rows), next)


async def show_reports(context: ViewContext, rows: Sequence[ReportRow]) -> list[Report]:
    players = await context.players(id for row in rows for id in (row.reporter_id, row.player_id) if id)
    return [
        Report(
            id=row.id,
            at=row.at,
            reporter=players[row.reporter_id],
            player=players[row.player_id] if row.player_id else None,
            group_id=row.group_id,
            about=row.about,
            name=row.name,
            comment=row.comment,
            open=row.open,
        )
        for row in rows
    ]


def _as_its_author_sees(row: ReportRow) -> OwnReport:
    return OwnReport(row.id, row.at, row.player_id, row.group_id, row.about, row.comment)
