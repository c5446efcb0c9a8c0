"""Waits for the log to grow."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from services.infra.bus import Bus
from services.store.log import EventLog

_POLL_S = 0.5


class Growth:
    def __init__(self, log: EventLog, bus: Bus) -> None:
        self._log = log
        self._waiting: set[asyncio.Event] = set()
        bus.listen("log", self._wake)

    async def past(self, position: int, give_up: Callable[[], bool] = lambda: False) -> None:
        """Returns once the log ends elsewhere. It also looks by itself, since Redis may be down."""
        self._waiting.add(grown := asyncio.Event())
        try:
            while await self._log.head() == position and not give_up():
                with suppress(TimeoutError):
                    await asyncio.wait_for(grown.wait(), _POLL_S)
                grown.clear()
        finally:
            self._waiting.remove(grown)

    def _wake(self, _: str) -> None:
        for grown in self._waiting:
            grown.set()
