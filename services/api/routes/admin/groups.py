from litestar import Router, delete, get, patch
from litestar.params import FromPath, JSONBody

from services.api.request import SUPPORT_SCOPE, ApiRequest
from services.commands import support
from services.views.admin.groups import GroupDetails, view_group_details
from services.views.requests import Explained, Renaming


@get("/{id:str}")
async def inspect_group(request: ApiRequest, id: FromPath[str]) -> GroupDetails:
    """A group and its members."""
    return await view_group_details(request.context(), id)


@patch("/{id:str}")
async def rename_any_group(request: ApiRequest, id: FromPath[str], data: JSONBody[Renaming]) -> GroupDetails:
    """Give a group another name, which resolves the reports of the old one."""
    await request.backend.run(support.rename_group, request.operator.because(data.reason), id, data.name)
    return await view_group_details(request.context(), id)


@delete("/{id:str}")
async def close_group(
    request: ApiRequest, id: FromPath[str], data: JSONBody[Explained] = Explained()
) -> None:
    """End a group for good, by taking every member out. Repeating it is safe."""
    await request.backend.run(support.close_group, request.operator.because(data.reason), id)


router = Router("/groups", route_handlers=[inspect_group, rename_any_group, close_group], opt=SUPPORT_SCOPE)
