from litestar import Router, post
from litestar.params import JSONBody

from services.api.request import TOKEN_OPTIONAL, ApiRequest
from services.commands import lobbies
from services.infra.limits import costs
from services.views.invites import InvitePreview, view_invite
from services.views.requests import Invitation


# A POST, so that the invite stays out of the logs of proxies.
@post("/preview", opt=TOKEN_OPTIONAL, status_code=200, cost=costs.LIGHT)
async def preview_invite(request: ApiRequest, data: JSONBody[Invitation]) -> InvitePreview:
    """What a race invite, group invite or friend code leads to, and whether it would work."""
    streams = await request.backend.run(lobbies.settle_invited, data.invite)
    return await view_invite(request.context(streams), data.invite)


router = Router("/v1/invites", route_handlers=[preview_invite], tags=["Friends"])
