"""What waits for support staff: flags and reports."""

from datetime import date, datetime
from functools import partial

from msgspec import Struct

from codebreak_client.decoding import convert
from codebreak_client.listing import Listing
from codebreak_client.shapes import Player
from codebreak_client.transport import Transport, segment


class WeighedRound(Struct, frozen=True, kw_only=True):
    id: str
    day: date
    weight: float
    """The evidence of this round alone. 1 is none."""
    evidence: float
    """The player's evidence after this round."""


class Flag(Struct, frozen=True, kw_only=True):
    player: Player
    evidence: float
    rounds: tuple[WeighedRound, ...]
    """Those that weigh most, heaviest first."""
    rounds_weighed: int
    hidden: bool


class Report(Struct, frozen=True, kw_only=True):
    id: str
    at: datetime
    reporter: Player
    player: Player | None
    group_id: str | None
    about: str
    name: str
    """The player's or the group's, when it was reported."""
    comment: str | None
    """Typed by a stranger, as is the name: escape it for wherever it is shown."""
    open: bool


class AdminFlagRoutes:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def list(self) -> Listing[Flag]:
        """Strongest first."""
        return Listing(self._transport, partial(convert, shape=Flag), "/v1/admin/flags")

    async def dismiss(self, player_id: str, *, reason: str | None = None) -> None:
        """Starts the player's evidence afresh."""
        path = f"/v1/admin/flags/{segment(player_id)}/dismiss"
        await self._transport.send("POST", path, repeatable=True, reason=reason)


class AdminReportRoutes:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def list(self) -> Listing[Report]:
        """The open ones, oldest first."""
        return Listing(self._transport, partial(convert, shape=Report), "/v1/admin/reports")

    async def resolve(self, report_id: str, *, reason: str | None = None) -> None:
        """Takes it out of the queue, with all others that say the same."""
        path = f"/v1/admin/reports/{segment(report_id)}/resolve"
        await self._transport.send("POST", path, repeatable=True, reason=reason)
