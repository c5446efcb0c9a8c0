from typing import Annotated

from litestar import Router, delete, get
from litestar.params import FromPath, JSONBody, QueryParameter

from services.api.params import DEFAULT_LIMIT, Cursor, Limit
from services.api.request import ADMIN_SCOPE, ANY_OPERATOR, SUPPORT_SCOPE, ApiRequest
from services.commands import administration
from services.views.admin.audit import AuditEntry, OwnKey, show_own_key, view_audit
from services.views.requests import Explained
from services.views.shapes import Page

About = Annotated[str | None, QueryParameter(description="Only the actions that concern this player.")]
By = Annotated[str | None, QueryParameter(description="Only the actions of this key.")]
SignIns = Annotated[bool, QueryParameter(description="False leaves out the tokens given for external ids.")]


@get("/key", opt=ANY_OPERATOR)
async def get_own_key(request: ApiRequest) -> OwnKey:
    """The caller's key, and what it may do."""
    return show_own_key(request.operator)


@get("/audit", opt=SUPPORT_SCOPE)
async def list_audit(
    request: ApiRequest,
    player_id: About = None,
    key_id: By = None,
    sign_ins: SignIns = True,
    cursor: Cursor = None,
    limit: Limit = DEFAULT_LIMIT,
) -> Page[AuditEntry]:
    """What operators have done, newest first."""
    return await view_audit(
        request.context(), cursor, limit, player_id=player_id, key_id=key_id, with_sign_ins=sign_ins
    )


@delete("/audit/{id:str}/reason", opt=ADMIN_SCOPE)
async def erase_reason(
    request: ApiRequest, id: FromPath[str], data: JSONBody[Explained] = Explained()
) -> None:
    """Erase the reason that was given for an action. The entry stays. Repeating it is safe."""
    await request.backend.run(administration.erase_reason, request.operator.because(data.reason), id)


router = Router("/", route_handlers=[get_own_key, list_audit, erase_reason])
