from datetime import datetime
from functools import partial

from msgspec import Struct

from codebreak_client.decoding import convert
from codebreak_client.listing import Listing
from codebreak_client.routes.admin_groups import GroupOverview
from codebreak_client.routes.admin_queues import Flag, Report, WeighedRound
from codebreak_client.routes.daily import Record
from codebreak_client.routes.ratings import Rating
from codebreak_client.shapes import Race, Round
from codebreak_client.transport import Transport, segment

_PATH = "/v1/admin/players"


class PlayerSummary(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    status: str
    """`active` or `banned`."""
    hidden: bool
    username: str | None
    external_id: str | None
    friend_code: str | None
    created_at: datetime


class PlayerSession(Struct, frozen=True, kw_only=True):
    id: str
    created_at: datetime
    device: str | None


class FairPlay(Struct, frozen=True, kw_only=True):
    threshold: int
    evidence: float
    rounds: tuple[WeighedRound, ...]
    """Every round that the evidence rests on, oldest first."""


class PlayerDetails(PlayerSummary, frozen=True, kw_only=True):
    """It holds the latest 20 rounds, races and reports."""

    former_ids: tuple[str, ...]
    record: Record
    rating: Rating
    rounds: tuple[Round, ...]
    races: tuple[Race, ...]
    groups: tuple[GroupOverview, ...]
    sessions: tuple[PlayerSession, ...]
    flags: tuple[Flag, ...]
    fair_play: FairPlay
    reports: tuple[Report, ...]


class AdminPlayerRoutes:
    """A merged guest's id stands for the account."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    def search(self, query: str) -> Listing[PlayerSummary]:
        """By part of a name, or by a whole username, external id, friend code or id."""
        return Listing(self._transport, partial(convert, shape=PlayerSummary), _PATH, q=query)

    async def get(self, player_id: str) -> PlayerDetails:
        return await self._transport.get(PlayerDetails, _path(player_id))

    def rounds(self, player_id: str) -> Listing[Round]:
        """Their Dailies, newest first."""
        return Listing(self._transport, partial(convert, shape=Round), f"{_path(player_id)}/rounds")

    def races(self, player_id: str) -> Listing[Race]:
        return Listing(self._transport, partial(convert, shape=Race), f"{_path(player_id)}/races")

    async def rename(self, player_id: str, name: str, *, reason: str | None = None) -> PlayerSummary:
        return await self._transport.patch(PlayerSummary, _path(player_id), name=name, reason=reason)

    async def hide(self, player_id: str, *, reason: str | None = None) -> PlayerSummary:
        """Leaves them out of the public leaderboards."""
        path = f"{_path(player_id)}/hide"
        return await self._transport.post(PlayerSummary, path, repeatable=True, reason=reason)

    async def unhide(self, player_id: str, *, reason: str | None = None) -> PlayerSummary:
        path = f"{_path(player_id)}/unhide"
        return await self._transport.post(PlayerSummary, path, repeatable=True, reason=reason)

    async def erase(self, player_id: str, *, reason: str | None = None) -> None:
        """For good, even if they are banned. The reason stays, so put no name in it."""
        await self._transport.send("DELETE", _path(player_id), repeatable=True, reason=reason)


def _path(player_id: str) -> str:
    return f"{_PATH}/{segment(player_id)}"
