from litestar import Router, delete, get, post
from litestar.params import FromPath, JSONBody

from services.api.request import ADMIN_ONLY, ApiRequest, IdempotencyKey
from services.commands import webhooks
from services.views.shapes import Page
from services.views.webhooks import NewWebhook, Webhook, WebhookSecret, show_secret, view_webhooks


@post("/webhooks")
async def add_webhook(
    request: ApiRequest, data: JSONBody[NewWebhook], key: IdempotencyKey = None
) -> WebhookSecret:
    """Have events posted to a URL from now on, signed to the Standard Webhooks specification."""
    id = await request.backend.run(webhooks.add, data.url, data.interest(), key)
    return show_secret(request.backend.secret, id)


@get("/webhooks")
async def list_webhooks(request: ApiRequest) -> Page[Webhook]:
    """Every endpoint, with how far behind it is and how its last tries went."""
    return await view_webhooks(request.backend.webhooks)


@delete("/webhooks/{id:str}")
async def remove_webhook(request: ApiRequest, id: FromPath[str]) -> None:
    """Stop sending to an endpoint, and forget its URL and its backlog. Repeating it is safe."""
    await request.backend.run(webhooks.remove, id)


router = Router(
    "/v1/admin",
    route_handlers=[add_webhook, list_webhooks, remove_webhook],
    opt=ADMIN_ONLY,
    tags=["Operating"],
)
