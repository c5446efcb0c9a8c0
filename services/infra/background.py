"""Loops that run for as long as the process does."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

import structlog
from redis import RedisError

from domain.refusals import Unavailable

T = TypeVar("T")
Step = Callable[[], Awaitable[None]]

_RETRY_S = 0.5
_log = structlog.get_logger()


class Signal:
    """Wakes one loop. Signals that arrive while it works count as one."""

    def __init__(self) -> None:
        self._event = asyncio.Event()

    def set(self) -> None:
        self._event.set()

    async def wait(self, at_most_s: float | None = None) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(at_most_s):
                await self._event.wait()
        self._event.clear()


async def in_slices(items: Iterable[T], size: int = 16) -> AsyncIterator[T]:
    """Lets the event loop run after every few items, so that a crowd's work holds up no request."""
    for count, item in enumerate(list(items)):
        if count and count % size == 0:
            await asyncio.sleep(0)
        yield item


@asynccontextmanager
async def repeating(*steps: Step) -> AsyncIterator[None]:
    """Runs each step over and over until the block ends. A step does its own waiting."""
    tasks = [asyncio.create_task(_repeat(step), name=step.__qualname__) for step in steps]
    try:
        yield
    finally:
        # A library's own timeout can swallow a cancellation that arrives at the same moment.
        while running := [task for task in tasks if task.cancel()]:
            await asyncio.wait(running, timeout=1)


async def _repeat(step: Step) -> None:
    failing = False
    while True:
        try:
            await step()
        except (Unavailable, RedisError, OSError) as outage:
            if not failing:
                _log.warning("waiting for a server", task=step.__qualname__, cause=repr(outage))
            failing = True
            await asyncio.sleep(_RETRY_S)
        except Exception:
            _log.exception("background task failed", task=step.__qualname__)
            await asyncio.sleep(_RETRY_S)
        else:
            failing = False
