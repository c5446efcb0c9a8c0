from litestar import Router, get, post
from litestar.params import FromPath, JSONBody

from services.api.request import SUPPORT_SCOPE, ApiRequest
from services.commands import rounds, support
from services.views.admin.rounds import RoundDetails, view_round_details
from services.views.requests import Explained
from services.views.rounds import view_round
from services.views.shapes import Round


@get("/{id:str}")
async def inspect_round(request: ApiRequest, id: FromPath[str]) -> RoundDetails:
    """A round and its analysis. Without the `events` scope, it has the digits that a stranger would see."""
    receipt = await request.backend.run(rounds.read_settled, id)
    return await view_round_details(request.context(receipt.streams), id)


@post("/{id:str}/void", status_code=200)
async def void_round(
    request: ApiRequest, id: FromPath[str], data: JSONBody[Explained] = Explained()
) -> Round:
    """Make a round count for nothing. It cannot be played again. Repeating it is safe."""
    receipt = await request.backend.run(support.void, request.operator.because(data.reason), id)
    return await view_round(request.context(receipt.streams), id)


@post("/{id:str}/unvoid", status_code=200)
async def unvoid_round(
    request: ApiRequest, id: FromPath[str], data: JSONBody[Explained] = Explained()
) -> Round:
    """Make a voided round count again, if it had ended. Repeating it is safe."""
    receipt = await request.backend.run(support.unvoid, request.operator.because(data.reason), id)
    return await view_round(request.context(receipt.streams), id)


router = Router("/rounds", route_handlers=[inspect_round, void_round, unvoid_round], opt=SUPPORT_SCOPE)
