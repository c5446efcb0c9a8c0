from litestar import Response, Router, get

from domain.refusals import Unavailable
from services.api.request import NO_TOKEN, ApiRequest
from services.api.scrape import MEDIA_TYPE
from services.views.operating import Health


@get("/healthz")
async def is_alive() -> Health:
    """The process is running."""
    return Health()


@get("/readyz")
async def is_ready(request: ApiRequest) -> Health:
    """Guesses can be stored. Redis is not needed for that."""
    if request.node.stopping.is_set():
        raise Unavailable("This server is stopping.")
    await request.backend.database_health.check()
    return Health()


@get("/metrics", media_type="text/plain")
async def get_metrics(request: ApiRequest) -> Response[bytes]:
    """For Prometheus, summed over this server's workers."""
    return Response(await request.node.scraper.scrape(), media_type=MEDIA_TYPE)


router = Router("/", route_handlers=[is_alive, is_ready, get_metrics], opt=NO_TOKEN, tags=["Operating"])
