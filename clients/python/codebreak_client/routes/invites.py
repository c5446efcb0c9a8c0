from msgspec import Struct

from codebreak_client.routes.inbox import RaceSummary
from codebreak_client.shapes import Player
from codebreak_client.transport import Transport


class InvitedGroup(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    """Typed by its owner: escape it for wherever it is shown."""
    members: int


class Obstacle(Struct, frozen=True, kw_only=True):
    code: str
    detail: str


class InvitePreview(Struct, frozen=True, kw_only=True):
    kind: str
    """`race`, `group` or `friend`."""
    player: Player
    """The race's host, the group's owner, or the friend to be."""
    accepted: bool
    """Whether one is already a racer, member or friend."""
    obstacle: Obstacle | None
    """The error that accepting it now would raise."""
    race: RaceSummary | None = None
    group: InvitedGroup | None = None


class InviteRoutes:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def preview(self, invite: str) -> InvitePreview:
        """What a race invite, a group invite or a friend code leads to. It accepts nothing."""
        return await self._transport.post(
            InvitePreview, "/v1/invites/preview", repeatable=True, invite=invite
        )
