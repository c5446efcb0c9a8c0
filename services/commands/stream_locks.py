import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from weakref import WeakValueDictionary


class StreamLocks:
    """Queues this process's commands that keep colliding on the same streams.

    Left to retry together, n of them would let one through at a time and do n² work. This is only
    a courtesy: the versions that an append checks are what keep it right.
    """

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def hold(self, streams: Iterable[str]) -> AsyncIterator[None]:
        async with AsyncExitStack() as held:
            for stream in sorted(streams):  # one order, so that no two wait for each other
                await held.enter_async_context(self._locks.setdefault(stream, asyncio.Lock()))
            yield
