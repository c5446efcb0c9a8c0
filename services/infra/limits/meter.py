"""Adds up the work of one request or frame, from wherever that work is done."""

import asyncio
from collections.abc import Callable
from contextvars import ContextVar

from services.infra.limits.costs import FREE_MS

_CURRENT: ContextVar["Meter | None"] = ContextVar("meter", default=None)


class Meter:
    """Counts the work of the task that makes it, and of the tasks which that one starts."""

    __slots__ = ("_charge", "_key", "_token", "_turn", "ms")

    def __init__(
        self, charge: Callable[[str, float], None], key: str, turn: asyncio.Semaphore | None
    ) -> None:
        self.ms = -FREE_MS
        self._charge = charge
        self._key = key
        self._turn = turn
        self._token = _CURRENT.set(self)

    def settle(self) -> None:
        """Charges for the work so far, and lets the client's next request have its turn."""
        if self.ms > 0:
            self._charge(self._key, self.ms)
            self.ms = 0
        if self._turn:
            self._turn.release()
            self._turn = None

    def close(self) -> None:
        """Settles for the last time. What a task that lives on does afterwards is charged to nobody."""
        self.settle()
        _CURRENT.reset(self._token)
        del self._token  # which would chain the meters of pipelined requests together


def note_work(ms: float) -> None:
    """Adds to the cost of the request or frame that is being answered, if there is one."""
    if meter := _CURRENT.get():
        meter.ms += ms
