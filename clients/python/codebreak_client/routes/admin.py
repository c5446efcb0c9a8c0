from collections.abc import AsyncIterator, Mapping, Sequence
from datetime import datetime
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from codebreak_client.decoding import decode
from codebreak_client.errors import CodebreakError
from codebreak_client.shapes import Labels, Player, Round, Ruleset
from codebreak_client.transport import Transport, segment


class LogEntry(Struct, frozen=True, kw_only=True):
    position: int
    stream: str
    version: int
    type: str
    at: datetime
    data: dict[str, Any]
    epoch: str | None = None
    """Positions can be compared only within one epoch. A restore begins another."""


class AdminRoutes:
    """The operator's routes. The client's token must be the server's admin token."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def log(self, *, after: int = 0, epoch: str | None = None) -> AsyncIterator[LogEntry]:
        """The raw log, to its present end. To carry on later, pass the last entry's position and epoch."""
        while True:
            response = await self._transport.request(
                "GET", "/v1/admin/events", params={"after": after}, repeatable=True
            )
            current = response.headers.get("Codebreak-Epoch")
            if epoch not in (None, current):
                raise CodebreakError("epoch_changed", "The log has been restored. Read it from the start.")
            entries = [decode(line, LogEntry) for line in response.content.splitlines()]
            if not entries:
                return
            for entry in entries:
                yield replace(entry, epoch=current)
            after, epoch = entries[-1].position, current

    async def add_ruleset(
        self,
        id: str,
        *,
        length: int,
        digits: str,
        repeats: bool,
        feedback: str,
        name: str | None = None,
        max_guesses: int | None = None,
        points: Sequence[int] | None = None,
        labels: Labels | Mapping[str, str] | None = None,
    ) -> Ruleset:
        """Adds a ruleset, which never changes afterwards. Adding the same one again changes nothing."""
        return await self._transport.post(
            Ruleset,
            "/v1/admin/rulesets",
            repeatable=True,
            id=id,
            length=length,
            digits=digits,
            repeats=repeats,
            feedback=feedback,
            name=name,
            max_guesses=max_guesses,
            points=None if points is None else list(points),
            labels=to_builtins(labels),
        )

    async def ban(self, player_id: str) -> Player:
        """Bans a player. Returns the player banned, who for a merged guest's id is the account."""
        return await self._transport.post(
            Player, f"/v1/admin/players/{segment(player_id)}/ban", repeatable=True
        )

    async def void(self, round_id: str) -> Round:
        """Voids a round. It then counts for nothing, and cannot be played again."""
        return await self._transport.post(
            Round, f"/v1/admin/rounds/{segment(round_id)}/void", repeatable=True
        )
