"""The routes under /v1/admin. Each names the scope that a key needs for it."""

from litestar import Router

from services.api.routes.admin import (
    audit,
    groups,
    installation,
    log,
    players,
    queues,
    rounds,
    sessions,
    webhooks,
)

router = Router(
    "/v1/admin",
    route_handlers=[
        log.router,
        players.router,
        rounds.router,
        groups.router,
        queues.router,
        audit.router,
        sessions.router,
        installation.router,
        webhooks.router,
    ],
    tags=["Operating"],
)
