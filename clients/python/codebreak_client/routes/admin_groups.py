from msgspec import Struct

from codebreak_client.shapes import Player
from codebreak_client.transport import Transport, segment


class GroupOverview(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    owner: Player
    size: int


class GroupDetails(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    owner: Player
    members: tuple[Player, ...]


class AdminGroupRoutes:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def get(self, group_id: str) -> GroupDetails:
        return await self._transport.get(GroupDetails, _path(group_id))

    async def rename(self, group_id: str, name: str, *, reason: str | None = None) -> GroupDetails:
        return await self._transport.patch(GroupDetails, _path(group_id), name=name, reason=reason)

    async def close(self, group_id: str, *, reason: str | None = None) -> None:
        """Ends the group for good, by taking every member out."""
        await self._transport.send("DELETE", _path(group_id), repeatable=True, reason=reason)


def _path(group_id: str) -> str:
    return f"/v1/admin/groups/{segment(group_id)}"
