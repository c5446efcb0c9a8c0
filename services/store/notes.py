"""Reads what people have written for staff: players' reports, and the reasons for operators' actions."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from domain.reports import Grounds
from services.store.database import Database


class ReportPlace(NamedTuple):
    position: int
    id: str


class ReportRow(NamedTuple):
    id: str
    position: int
    at: datetime
    reporter_id: str
    player_id: str | None
    group_id: str | None
    about: Grounds
    name: str
    comment: str | None
    open: bool


class Notes:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def reasons(self, action_ids: Sequence[str]) -> dict[str, str]:
        rows = await self._database.fetch(
            "SELECT action_id, reason FROM reasons WHERE action_id = ANY($1)", action_ids
        )
        return dict(map(tuple, rows))

    async def report(self, id: str) -> ReportRow | None:
        return next(iter(await self._reports("id = $1", id)), None) if id.isprintable() else None

    async def open_reports(self, after: ReportPlace | None, limit: int) -> list[ReportRow]:
        """Oldest first."""
        condition = "open AND (position, id) > ($1, $2) ORDER BY position, id LIMIT $3"
        return await self._reports(condition, *(after or (-1, "")), limit)

    async def reports_about(self, player_ids: Sequence[str], limit: int) -> list[ReportRow]:
        """Newest first."""
        return await self._reports(
            "player_id = ANY($1) ORDER BY position DESC, id LIMIT $2", player_ids, limit
        )

    async def reports_by(self, player_ids: Sequence[str]) -> list[ReportRow]:
        return await self._reports("reporter_id = ANY($1) ORDER BY position, id", player_ids)

    async def _reports(self, condition: str, *args: object) -> list[ReportRow]:
        query = f"SELECT {', '.join(ReportRow._fields)} FROM reports WHERE {condition}"
        return [ReportRow(*row) for row in await self._database.fetch(query, *args)]
