import time
from typing import Annotated

from litestar import Response, Router, get
from litestar.params import QueryParameter

from services.api.request import EVENTS_SCOPE, ApiRequest, authenticate
from services.views.operating import show_log

NDJSON = "application/x-ndjson"

After = Annotated[int, QueryParameter(ge=0, le=2**62, description="The last position already read.")]
Lines = Annotated[int, QueryParameter(ge=1, le=10_000)]
Wait = Annotated[
    float, QueryParameter(ge=0, le=60, description="Seconds to wait, if there is nothing new yet.")
]


@get("/events", media_type=NDJSON)
async def read_log(
    request: ApiRequest, after: After = 0, limit: Lines = 1000, wait: Wait = 0
) -> Response[bytes]:
    """The raw log, an event a line. It holds today's digits.

    Positions can be compared only while the `Codebreak-Epoch` header stays the same.
    """
    log, deadline = request.backend.log, time.monotonic() + wait
    if wait:
        await request.backend.growth.past(
            after, lambda: time.monotonic() >= deadline or request.node.stopping.is_set()
        )
        await authenticate(request)  # again, since the key may have been revoked meanwhile
    events = (await log.read(after, limit))[:limit]
    headers = {"Codebreak-Epoch": await log.epoch()}
    return Response(show_log(events), media_type=NDJSON, headers=headers)


router = Router("/", route_handlers=[read_log], opt=EVENTS_SCOPE)
