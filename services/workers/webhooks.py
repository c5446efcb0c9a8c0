"""The reaction that delivers webhooks.

Each endpoint has its own checkpoint and task, and the log is its only queue. A `Reactor` would hold a
transaction open while a receiver took its time, so here a process takes a short lease instead.
"""

import asyncio
import random
from contextlib import suppress
from datetime import date

import structlog
from msgspec import json

from domain.recorded import Recorded
from domain.refusals import Unavailable
from domain.webhooks import retry_delay_s, signing_key
from services.commands import webhooks
from services.commands.runner import CommandRunner
from services.infra import metrics
from services.infra.background import in_slices
from services.infra.webhook_sender import Failure, WebhookSender
from services.store.webhooks import Endpoint, WebhookStore
from services.views.context import ViewSources
from services.views.webhook_messages import WebhookMessages

_TICK_S = 0.5
_PAGE = 2000
_RELEASE_S = 1.0

_log = structlog.get_logger()


class WebhookDispatcher:
    """Every process may run one: each endpoint is served by whichever has its lease."""

    def __init__(self, store: WebhookStore, sources: ViewSources, commands: CommandRunner) -> None:
        self._store = store
        self._sources = sources
        self._commands = commands
        self._sender = WebhookSender()
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._today: date | None = None

    async def tick(self) -> None:
        self._tasks = {id: task for id, task in self._tasks.items() if not task.done()}
        for endpoint in await self._store.claim(busy=self._tasks):
            self._tasks[endpoint.id] = asyncio.create_task(self._serve(endpoint))
        await asyncio.sleep(_TICK_S)

    async def watch_for_midnight(self) -> None:
        if (today := self._sources.today) != self._today:
            await self._commands.run(webhooks.end_days)
            self._today = today
        await asyncio.sleep(_TICK_S)

    async def aclose(self) -> None:
        """Abandons calls in flight, and lets another process take over at once."""
        busy = [id for id, task in self._tasks.items() if not task.done()]
        while running := [task for task in self._tasks.values() if task.cancel()]:
            await asyncio.wait(running, timeout=1)
        await self._sender.aclose()
        if busy:
            with suppress(Unavailable, TimeoutError):  # the leases will run out
                await asyncio.wait_for(self._store.release(busy), _RELEASE_S)

    async def _serve(self, endpoint: Endpoint) -> None:
        with suppress(Unavailable):  # `tick` reports an outage, and claims the endpoint again after it
            try:
                await self._catch_up(endpoint)
            except Unavailable:
                raise
            except Exception:
                _log.exception("webhook message failed", webhook_id=endpoint.id)
                failure = Failure("internal", "an error in the server, whose log has more")
                await self._fail(endpoint, endpoint.position, failure)

    async def _catch_up(self, endpoint: Endpoint) -> None:
        """Delivers up to where the log stood at the claim, or until a try fails."""
        messages = WebhookMessages(self._sources, endpoint)
        for after in range(endpoint.position, endpoint.head, _PAGE):
            page = await self._store.read(after, min(after + _PAGE, endpoint.head), messages.stored_types)
            async for recorded in in_slices(page):
                if (message := await messages.message_for(recorded)) is None:
                    continue
                if failure := await self._send(endpoint, recorded, message):
                    await self._fail(endpoint, recorded.position - 1, failure)
                    return
                metrics.WEBHOOK_DELIVERIES.inc()
                if not await self._store.succeed(endpoint.id, recorded.position):
                    return
                endpoint = endpoint._replace(failures=0)
        await self._store.finish(endpoint.id, endpoint.head)

    async def _send(self, endpoint: Endpoint, recorded: Recorded, message: object) -> Failure | None:
        secret = self._sources.secret
        # After a restore, a position is used again for another event.
        id = secret.id("webhook message", endpoint.id, recorded.position, recorded.at, recorded.stream)
        key = signing_key(secret, endpoint.id)
        return await self._sender.send(endpoint.url, key, f"msg_{id}", json.encode(message))

    async def _fail(self, endpoint: Endpoint, position: int, failure: Failure) -> None:
        metrics.WEBHOOK_FAILURES.labels(failure.kind).inc()
        _log.warning("webhook failed", webhook_id=endpoint.id, kind=failure.kind, status=failure.status)
        # Endpoints that failed together should not all come back together.
        wait_s = retry_delay_s(endpoint.failures, failure.retry_after_s) * random.uniform(1, 1.1)
        await self._store.fail(endpoint.id, position, failure.cause, None if failure.is_final else wait_s)
